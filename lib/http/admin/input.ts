import { z } from "zod";
import { PLANS } from "@/lib/accounts/member";
import { emailSchema, passwordSchema } from "@/lib/accounts/users";

const plan = z.enum(PLANS, `must be one of ${PLANS.join(", ")}`);

export const invitationBody = z.strictObject({ email: emailSchema, plan: plan.default("free") });

export const newUserBody = invitationBody.extend({ password: passwordSchema });

export const standingBody = z.strictObject({
  plan: plan.optional(),
  disabled: z.boolean().optional(),
});

export const usersQuery = z.strictObject({
  q: z
    .string()
    .trim()
    .max(254)
    .refine((text) => !text.includes("\0"), "must not hold a NUL")
    .optional()
    .describe("A part of the e-mail address"),
  cursor: z.uuid("must be the next_cursor of an earlier page").optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});
