import { z } from "zod";
import { hashInTurn } from "@/lib/limits/hashing";
import type { Busy } from "@/lib/limits/in-flight";
import { asciiDomain } from "@/lib/platform/email-domain";
import { platform } from "@/lib/platform/platform";
import type { Member, Plan } from "./member";
import { passwordsAreOn, withWayIn } from "./ways-in";

export const SHORTEST_PASSWORD = 8;

/** Only ASCII is folded before the @, or the Kelvin sign would pass for another person's K. */
const storedForm = (address: string): string =>
  address
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/(?<=@)[^@]{1,254}$/, (domain) => asciiDomain(domain) || domain);

export const emailSchema = z
  .string()
  .trim()
  .overwrite(storedForm)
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
  /** A site without passwords does not keep it. */
  password?: string;
  plan?: Plan;
  /** From a provider that has verified the address. */
  identity?: Identity;
  invited?: boolean;
};

/** Takes values that have passed the schemas above. Without a `network`, an admin is asking. */
export async function createUser(
  { email, password, plan, identity, invited }: NewUser,
  network?: string,
): Promise<Member | Busy | { refused: "email_taken" }> {
  const lock =
    password !== undefined && passwordsAreOn()
      ? await hashInTurn(network ?? "admins", password)
      : { passwordHash: null };
  if ("refused" in lock) return lock;
  const { db, settings } = platform();
  return db.$transaction(async (tx) => {
    const [member] = await tx.user.createManyAndReturn({
      data: {
        email,
        ...lock,
        invited,
        plan: plan ?? settings.DEFAULT_PLAN,
        emailVerifiedAt: identity && new Date(),
        vouchedByAdmin: network === undefined,
      },
      skipDuplicates: true,
      select: MEMBER_FIELDS,
    });
    if (!member) return { refused: "email_taken" };
    if (identity) await tx.providerAccount.create({ data: { ...identity, userId: member.id } });
    return member;
  });
}

export const ADMINS = { plan: "admin", disabledAt: null } as const;

/** One who can sign in, or whose invitation is still good. */
export async function adminExists(): Promise<boolean> {
  const invitation = { purpose: "invitation", expiresAt: { gt: new Date() } } as const;
  const where = { ...ADMINS, OR: [withWayIn(), { links: { some: invitation } }] };
  return (await platform().db.user.findFirst({ where, select: { id: true } })) !== null;
}
