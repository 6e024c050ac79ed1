import { type Charge, refund, spend } from "@/lib/limits/limits";
import { platform } from "@/lib/platform/platform";
import type { Member } from "./member";
import type { AccountRefusal } from "./refusal";
import { createUser, type NewUser } from "./users";

export const isSignUpOpen = (): boolean => platform().settings.SIGN_UP === "on";

/** A taken address uses up a sign-up too, so that the form is no way to search for members. */
export async function signUp(
  user: Omit<NewUser, "plan">,
  network: string,
): Promise<Member | AccountRefusal> {
  if (!isSignUpOpen()) return { refused: "sign_up_closed" };
  const charge: Charge = ["signUps", network];
  return (
    (await spend(charge)) ??
    createUser(user).catch(async (error: unknown) => {
      await refund(charge);
      throw error;
    })
  );
}
