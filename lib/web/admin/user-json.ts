import { z } from "zod";
import { PLANS } from "@/lib/accounts/member";
import { isVouched } from "@/lib/accounts/vouching";
import type { RosterEntry } from "@/lib/accounts/roster";

export const userSchema = z.object({
  user_id: z.uuid(),
  email: z.string(),
  email_vouched: z
    .boolean()
    .describe("Mail, a provider or an admin says that the address is theirs"),
  plan: z.enum(PLANS),
  disabled: z.boolean(),
  created_at: z.iso.datetime(),
});

export const usersSchema = z.object({
  items: z.array(userSchema),
  next_cursor: z.string().nullable(),
});

export const newUserSchema = userSchema.extend({
  api_token: z.string().describe("Shown only this once"),
});

export const invitedSchema = userSchema.extend({
  link: z.url().nullable().describe("For you to pass on; null if it went by mail"),
});

export const resetLinkSchema = z.object({ link: z.url() });

export const userJson = (user: RosterEntry): z.infer<typeof userSchema> => ({
  user_id: user.id,
  email: user.email,
  email_vouched: isVouched(user),
  plan: user.plan,
  disabled: user.disabledAt !== null,
  created_at: user.createdAt.toISOString(),
});
