import { z } from "zod";
import { LONGEST_LABEL, LONGEST_REASON } from "@/lib/abuse/lengths";
import { PLANS } from "@/lib/accounts/member";
import { emailSchema, passwordSchema } from "@/lib/accounts/users";
import { withoutTypedSecret } from "@/lib/encryption/typed-secret";
import { isAnyKey } from "@/lib/pastes/key";
import { pageSize } from "@/lib/web/api/paging";

const plan = z.enum(PLANS, `must be one of ${PLANS.join(", ")}`);

export const invitationBody = z.strictObject({
  email: emailSchema,
  plan: plan.optional().describe("By default that of DEFAULT_PLAN"),
});

export const newUserBody = invitationBody.extend({
  password: passwordSchema.describe("With PASSWORDS=off it can be left out, and is not kept"),
});

export const newUserWithoutPassword = newUserBody.partial({ password: true });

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
  limit: pageSize,
});

const entryId = (what: string): z.ZodString => z.string().regex(/^\d{1,18}$/, `must be ${what}`);

export const decisionBody = z.strictObject({
  reason: z
    .string()
    .max(LONGEST_REASON)
    .overwrite(withoutTypedSecret)
    .optional()
    .describe("For the paste's author, and the audit log"),
  revision: z.int().optional().describe("The revision that was read; any other is a 409"),
  last_entry: entryId("the last_entry of the case")
    .optional()
    .describe("That of the case as it was read; if anything has happened since, a 409"),
});

export const banBody = decisionBody.extend({
  label: z
    .string()
    .max(LONGEST_LABEL)
    .overwrite(withoutTypedSecret)
    .optional()
    .describe("For the list of bans; by default the reason"),
  delete_pastes: z.boolean().default(true),
});

export const pauseBody = z.strictObject({ paused: z.boolean() });

export const queueQuery = z.strictObject({
  offset: z.coerce.number().int().min(0).default(0),
  limit: pageSize,
});

export const auditQuery = z.strictObject({
  paste_id: z
    .string()
    .refine(isAnyKey, "must be a paste's key, or s/CODE")
    .optional()
    .describe("Only the entries about this paste, or about the short link s/CODE"),
  cursor: entryId("the next_cursor of an earlier page").optional(),
  limit: pageSize,
});

export const banFields = z.object({
  address_hash: z.string().regex(/^[\da-f]{32}$/, "must be that of a listed ban"),
});
