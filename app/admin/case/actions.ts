"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { failed } from "@/app/admin/failed";
import type { Outcome } from "@/components/admin/outcome";
import { banAddressOf, banOwnerOf } from "@/lib/abuse/bans";
import { blockText, destroy, restore, takeDown } from "@/lib/abuse/moderation";
import { takedownBody } from "@/lib/http/admin/input";
import { requireAdmin } from "@/lib/http/auth/signed-in";
import { typedValue } from "@/lib/http/input/editor-form";
import { validate } from "@/lib/http/input/validate";
import type { Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";

const decisionForm = z.object({
  ...takedownBody.shape,
  key: z.string(),
  revision: z.coerce.number(),
  intent: z.enum(["hide", "restore", "block", "delete", "ban-account", "ban-address"]),
});

type Measure = {
  take(
    key: string,
    by: string,
    given: z.infer<typeof decisionForm>,
  ): Promise<Refusal | { removed: number } | undefined>;
  /** Absent where the paste, and so its page, is gone afterwards. */
  notice?: string;
};

const MEASURES: Record<z.infer<typeof decisionForm>["intent"], Measure> = {
  hide: { take: (key, by, { reason }) => takeDown(key, by, reason), notice: "It is hidden." },
  restore: {
    take: (key, by, { revision }) => restore(key, by, revision),
    notice: "It is cleared, and readers can see it.",
  },
  block: {
    take: (key, by, { revision }) => blockText(key, by, revision),
    notice: "It is hidden, and its text is blocked.",
  },
  delete: { take: destroy },
  "ban-account": { take: banOwnerOf },
  "ban-address": { take: banAddressOf },
};

export async function decideAction(_previous: Outcome, data: FormData): Promise<Outcome> {
  const { email } = await requireAdmin();
  const typed = { reason: typedValue(data, "reason") };
  const given = validate(decisionForm, Object.fromEntries(data));
  if ("refused" in given) return { ...failed(given), typed };

  const measure = MEASURES[given.intent];
  const outcome = await orUnavailable(measure.take(given.key, email, given));
  if (outcome && "refused" in outcome) return { ...failed(outcome), typed };
  if (!measure.notice) {
    const gone = outcome ? `removed=${outcome.removed}` : `deleted=${given.key}`;
    redirect(`/admin/queue?${gone}`);
  }
  refresh();
  return { notice: measure.notice };
}
