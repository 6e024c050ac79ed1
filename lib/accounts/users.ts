import { z } from "zod";
import { hashInTurn } from "@/lib/limits/hashing";
import type { Busy } from "@/lib/limits/in-flight";
import { platform } from "@/lib/platform/platform";
import type { Member, Plan } from "./member";

export const SHORTEST_PASSWORD = 8;

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email({ pattern: z.regexes.html5Email, error: "must be an e-mail address" }));

export const passwordSchema = z
  .string()
  .min(SHORTEST_PASSWORD, `must have ${SHORTEST_PASSWORD} characters or more`)
  .max(1024, "must have 1,024 characters or fewer");

export const MEMBER_FIELDS = { id: true, email: true, plan: true } as const;

/** Who someone is at GitHub, Google or an OpenID Connect provider. */
export type Identity = { provider: string; subject: string };

export type NewUser = {
  email: string;
  password?: string;
  plan?: Plan;
  /** From a provider that has verified the address. */
  identity?: Identity;
};

/** Takes values that have passed the schemas above. Without a `network`, an admin is asking. */
export async function createUser(
  { email, password, plan, identity }: NewUser,
  network?: string,
): Promise<Member | Busy | { refused: "email_taken" }> {
  const lock =
    password === undefined
      ? { passwordHash: null }
      : await hashInTurn(network ?? "admins", password);
  if ("refused" in lock) return lock;
  return platform().db.$transaction(async (tx) => {
    const [member] = await tx.user.createManyAndReturn({
      data: {
        email,
        ...lock,
        plan,
        emailVerifiedAt: identity && new Date(),
        vouchedByAdmin: !network,
      },
      skipDuplicates: true,
      select: MEMBER_FIELDS,
    });
    if (!member) return { refused: "email_taken" };
    if (identity) await tx.providerAccount.create({ data: { ...identity, userId: member.id } });
    return member;
  });
}

export async function adminExists(): Promise<boolean> {
  const where = { plan: "admin", disabledAt: null } as const;
  return (await platform().db.user.findFirst({ where, select: { id: true } })) !== null;
}
