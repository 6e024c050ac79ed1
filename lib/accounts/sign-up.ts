import { type Charge, refund, spend } from "@/lib/limits/limits";
import { platform } from "@/lib/platform/platform";
import type { Member } from "./member";
import type { AccountRefusal } from "./refusal";
import { createUser, type NewUser } from "./users";

export const isSignUpOpen = (): boolean => platform().settings.SIGN_UP === "on";

/** "Everyone signed in" keeps nobody out of such a site. */
export const anyoneCanJoin = (): boolean =>
  isSignUpOpen() && platform().settings.SIGN_UP_DOMAINS.length === 0;

/** A taken address uses up a sign-up too, so that the form is no way to search for members. */
export async function signUp(
  user: Omit<NewUser, "plan">,
  network: string,
): Promise<Member | AccountRefusal> {
  if (!isSignUpOpen()) return { refused: "sign_up_closed" };
  const charge: Charge = [user.identity ? "providerSignUps" : "signUps", network];
  const limited = await spend(charge);
  if (limited) return limited;

  let outcome: Member | AccountRefusal | undefined;
  try {
    outcome = await createUser(user, network);
    return outcome;
  } finally {
    if (!outcome || ("refused" in outcome && outcome.refused === "busy")) await refund(charge);
  }
}
