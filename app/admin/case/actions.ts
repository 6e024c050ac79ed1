"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { failed } from "@/app/admin/failed";
import type { Outcome } from "@/components/admin/outcome";
import { banAddressOf, banOwnerOf } from "@/lib/abuse/bans";
import {
  blockText,
  checkFresh,
  destroy,
  hideAtOnce,
  restore,
  takeDown,
} from "@/lib/abuse/moderation";
import { findUser } from "@/lib/accounts/roster";
import type { Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import { banBody } from "@/lib/web/admin/input";
import { currentActor, formSender, requireAdmin } from "@/lib/web/auth/signed-in";
import { typedValue } from "@/lib/web/typed-value";

const decisionForm = z.object({
  key: z.string(),
  intent: z.enum([
    "hide",
    "keep-hidden",
    "restore",
    "block",
    "delete",
    "ban-account",
    "ban-address",
  ]),
  revision: z.coerce.number(),
  lastEntry: banBody.shape.last_entry.unwrap(),
  reason: banBody.shape.reason,
  label: banBody.shape.label,
  deletePastes: z.literal("on").optional(),
});

type Given = z.infer<typeof decisionForm>;

type Measure = {
  take(key: string, by: string, given: Given): Promise<Refusal | { removed: number } | undefined>;
  /** Absent where the paste, and so its page, is always gone afterwards. */
  notice?: string;
};

const banMeasure =
  (ban: typeof banOwnerOf): Measure["take"] =>
  async (key, by, given) =>
    (await checkFresh(key, given)) ??
    ban(key, by, {
      reason: given.reason,
      label: given.label || undefined,
      deletePastes: given.deletePastes === "on",
    });

const MEASURES: Record<Given["intent"], Measure> = {
  hide: { take: hideAtOnce, notice: "It is hidden." },
  "keep-hidden": { take: takeDown, notice: "It is hidden." },
  restore: { take: restore, notice: "It is cleared, and readers can see it." },
  block: {
    take: async (key, by, given) => blockText(key, by, given, (await currentActor()).request),
    notice: "It is hidden, and its text is blocked.",
  },
  delete: { take: destroy },
  "ban-account": {
    take: banMeasure(banOwnerOf),
    notice: "The account is banned. Nothing was hidden or deleted.",
  },
  "ban-address": {
    take: banMeasure(banAddressOf),
    notice: "The address is banned. Nothing was hidden or deleted.",
  },
};

/** A stale page is redrawn, so that it shows what the moderator has not seen. */
function refused(refusal: Refusal): Outcome {
  if (refusal.refused === "conflict" || refusal.refused === "case_changed") refresh();
  return refusal.refused === "conflict"
    ? { error: "Its author edited it meanwhile, so nothing was done. Read it, and decide again." }
    : failed(refusal);
}

/** An admin can ban their own account, and is then signed out. */
async function isShut(id: string): Promise<boolean> {
  const user = await findUser(id);
  return "refused" in user || user.disabledAt !== null;
}

export async function decideAction(_previous: Outcome, data: FormData): Promise<Outcome> {
  const admin = await formSender(requireAdmin);
  if ("error" in admin) return admin;
  const typed = Object.fromEntries(
    ["reason", "label", "deletePastes"].map((name) => [name, typedValue(data, name)]),
  );
  const given = validate(decisionForm, Object.fromEntries(data));
  if ("refused" in given) return { ...failed(given), typed };

  const measure = MEASURES[given.intent];
  const outcome = await orUnavailable(measure.take(given.key, admin.email, given));
  if (outcome && "refused" in outcome) return { ...refused(outcome), typed };
  if (given.intent === "ban-account" && (await isShut(admin.id))) redirect("/mine");
  if (outcome?.removed) redirect(`/admin/queue?removed=${outcome.removed}`);
  if (!measure.notice) redirect(`/admin/queue?deleted=${given.key}`);
  refresh();
  return { notice: measure.notice };
}
