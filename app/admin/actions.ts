"use server";

import { refresh } from "next/cache";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { z } from "zod";
import type { Outcome } from "@/components/admin/outcome";
import { changeMember, inviteMember, resetMember } from "@/lib/abuse/administer";
import { resetEffects } from "@/lib/accounts/links";
import { canSendMail } from "@/lib/accounts/mail";
import { PLANS } from "@/lib/accounts/member";
import { findUser } from "@/lib/accounts/roster";
import { originOf } from "@/lib/http/origin";
import type { Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import { invitationBody } from "@/lib/web/admin/input";
import { formSender, requireAdmin } from "@/lib/web/auth/signed-in";
import { typedValue } from "@/lib/web/typed-value";
import { failed } from "./failed";

const manageForm = z.object({
  id: z.uuid(),
  plan: z.enum(PLANS),
  intent: z.enum(["plan", "disable", "enable", "reset"]),
});

export async function inviteAction(_previous: Outcome, data: FormData): Promise<Outcome> {
  const admin = await formSender(requireAdmin);
  if ("error" in admin) return admin;
  const typed = { email: typedValue(data, "email"), plan: typedValue(data, "plan") };
  const given = validate(invitationBody, typed);
  const invited =
    "refused" in given
      ? given
      : await orUnavailable(inviteMember(given, originOf(await headers()), admin.email));
  if ("refused" in invited) return { ...failed(invited), typed };

  refresh();
  const { email, link } = invited;
  if (!link) return { notice: `The invitation was mailed to ${email}.` };
  const why = canSendMail() ? "The mail could not be sent. " : "";
  return { notice: `${why}Give this link to ${email}. It works once.`, link };
}

async function resetLinkFor(id: string, by: string): Promise<Outcome | Refusal> {
  const user = await findUser(id);
  const made = "refused" in user ? user : await resetMember(user, originOf(await headers()), by);
  return "refused" in made ? made : { ...made, notice: `This link works once. ${resetEffects()}` };
}

export async function manageAction(_previous: Outcome, data: FormData): Promise<Outcome> {
  const admin = await formSender(requireAdmin);
  if ("error" in admin) return admin;
  const given = validate(manageForm, Object.fromEntries(data));
  if ("refused" in given) return failed(given);
  const { id, plan, intent } = given;
  if (intent === "reset") {
    const outcome = await orUnavailable(resetLinkFor(id, admin.email));
    return "refused" in outcome ? failed(outcome) : outcome;
  }

  const standing = intent === "plan" ? { plan } : { disabled: intent === "disable" };
  const user = await orUnavailable(changeMember(id, standing, admin.email));
  if ("refused" in user) return failed(user);
  if (id === admin.id && (user.plan !== "admin" || user.disabledAt)) redirect("/mine");
  refresh();
  return { notice: "Saved." };
}
