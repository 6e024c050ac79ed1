import { z } from "zod";
import { PLANS } from "@/lib/accounts/member";
import { emailSchema, passwordSchema } from "@/lib/accounts/users";
import type { Incoming } from "@/lib/http/message";

const plan = z.enum(PLANS, `must be one of ${PLANS.join(", ")}`);

const limit = z.coerce.number().int().min(1).max(200).default(50);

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
  limit,
});

export const takedownBody = z.strictObject({
  reason: z.string().max(500).optional().describe("Shown to the paste's author"),
});

export const pauseBody = z.strictObject({ paused: z.boolean() });

export const queueQuery = z.strictObject({
  offset: z.coerce.number().int().min(0).default(0),
  limit,
});

export const auditQuery = z.strictObject({
  cursor: z
    .string()
    .regex(/^\d{1,18}$/, "must be the next_cursor of an earlier page")
    .optional(),
  limit,
});

/** The query's options, less any that were left empty. */
export const queryOf = ({ url }: Incoming): Record<string, string> =>
  Object.fromEntries([...new URL(url).searchParams].filter(([, value]) => value));

export const banFields = z.object({
  address_hash: z.string().regex(/^[\da-f]{32}$/, "must be that of a listed ban"),
});

export const restoreBody = z.strictObject({
  revision: z.int().optional().describe("The revision that was read; any other is a 409"),
});
