import { z } from "zod";
import { hashPassword } from "@/lib/platform/password";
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

type NewUser = { email: string; password?: string; plan?: Plan };

/** Takes values that have passed the schemas above. */
export async function createUser({
  email,
  password,
  plan,
}: NewUser): Promise<Member | { refused: "email_taken" }> {
  const passwordHash = password === undefined ? null : await hashPassword(password);
  const [member] = await platform().db.user.createManyAndReturn({
    data: { email, passwordHash, plan },
    skipDuplicates: true,
    select: MEMBER_FIELDS,
  });
  return member ?? { refused: "email_taken" };
}

export async function adminExists(): Promise<boolean> {
  const where = { plan: "admin" } as const;
  return (await platform().db.user.findFirst({ where, select: { id: true } })) !== null;
}
