"use server";

import { refresh } from "next/cache";
import type { Outcome } from "@/components/admin/outcome";
import { liftBan, pauseGuests } from "@/lib/abuse/bans";
import { block, blockedEntry, unblock } from "@/lib/abuse/blocklist";
import { banFields } from "@/lib/http/admin/input";
import { requireAdmin } from "@/lib/http/auth/signed-in";
import { typedValue } from "@/lib/http/input/editor-form";
import { validate } from "@/lib/http/input/validate";
import { orUnavailable } from "@/lib/http/respond";
import { failed } from "./failed";

async function outcomeOf(change: Promise<void>, notice?: string): Promise<Outcome> {
  const refusal = await orUnavailable(change);
  if (refusal) return failed(refusal);
  refresh();
  return { notice };
}

export async function pauseAction(_previous: Outcome, data: FormData): Promise<Outcome> {
  const { email } = await requireAdmin();
  return outcomeOf(pauseGuests(data.get("intent") === "pause", email));
}

export async function blockAction(_previous: Outcome, data: FormData): Promise<Outcome> {
  const { email } = await requireAdmin();
  const typed = { kind: typedValue(data, "kind"), value: typedValue(data, "value") };
  const entry = validate(blockedEntry, typed);
  const outcome =
    "refused" in entry
      ? failed(entry)
      : await outcomeOf(block(entry, email), `Blocked ${entry.value}.`);
  return outcome.error ? { ...outcome, typed } : outcome;
}

export async function unblockAction(_previous: Outcome, data: FormData): Promise<Outcome> {
  const { email } = await requireAdmin();
  const [kind, ...words] = (typedValue(data, "id") ?? "").split(" ");
  const entry = validate(blockedEntry, { kind, value: words.join(" ") });
  if ("refused" in entry) return failed(entry);
  return outcomeOf(unblock(entry, email), `Unblocked ${entry.value}.`);
}

export async function liftBanAction(_previous: Outcome, data: FormData): Promise<Outcome> {
  const { email } = await requireAdmin();
  const given = validate(banFields, { address_hash: data.get("id") });
  if ("refused" in given) return failed(given);
  return outcomeOf(liftBan(given.address_hash, email), "The ban is lifted.");
}
