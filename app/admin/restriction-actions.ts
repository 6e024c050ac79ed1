"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import type { Outcome } from "@/components/admin/outcome";
import type { Ended } from "@/components/admin/restriction-list";
import { changeMember } from "@/lib/abuse/administer";
import { liftBan, pauseGuests } from "@/lib/abuse/bans";
import { type BlockedEntry, entryFields, newEntryFields } from "@/lib/abuse/blocked-entry";
import { block, unblock } from "@/lib/abuse/blocklist";
import { blockedInWords, restoredInWords, unblockedInWords } from "@/lib/abuse/blocklist-words";
import { countRestorable, restoreHiddenBy } from "@/lib/abuse/hidden-by-entry";
import type { Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import { banFields } from "@/lib/web/admin/input";
import { formSender, requireAdmin } from "@/lib/web/auth/signed-in";
import { typedValue } from "@/lib/web/typed-value";
import { failed } from "./failed";

async function outcomeOf(change: Promise<Ended | Refusal>): Promise<Ended> {
  const outcome = await orUnavailable(change);
  if ("refused" in outcome) return failed(outcome);
  refresh();
  return outcome;
}

export async function pauseAction(_previous: Outcome, data: FormData): Promise<Outcome> {
  const admin = await formSender(requireAdmin);
  if ("error" in admin) return admin;
  return outcomeOf(pauseGuests(data.get("intent") === "pause", admin.email).then(() => ({})));
}

export async function blockAction(_previous: Outcome, data: FormData): Promise<Outcome> {
  const admin = await formSender(requireAdmin);
  if ("error" in admin) return admin;
  const typed = {
    kind: typedValue(data, "kind"),
    value: typedValue(data, "value"),
    label: typedValue(data, "label"),
  };
  const given = validate(newEntryFields, typed);
  const outcome =
    "refused" in given
      ? failed(given)
      : await outcomeOf(
          block(given, admin.email).then((entry) => ({ notice: blockedInWords(entry) })),
        );
  return outcome.error ? { ...outcome, typed } : outcome;
}

async function unblockAndOffer(given: BlockedEntry, id: string, by: string): Promise<Ended> {
  const entry = await unblock(given, by);
  const restorable = await countRestorable(entry);
  return { notice: unblockedInWords(entry, restorable), restore: restorable > 0 ? id : undefined };
}

/** The list's buttons send `id`, and the offer that follows one sends `restore`. */
export async function unblockAction(_previous: Ended, data: FormData): Promise<Ended> {
  const admin = await formSender(requireAdmin);
  if ("error" in admin) return admin;
  const isRestore = data.has("restore");
  const id = typedValue(data, isRestore ? "restore" : "id");
  const [kind, ...words] = id.split(" ");
  const given = validate(entryFields, { kind, value: words.join(" ") });
  if ("refused" in given) return failed(given);
  if (!isRestore) return outcomeOf(unblockAndOffer(given, id, admin.email));
  const restored = restoreHiddenBy(given, admin.email);
  const outcome = await outcomeOf(restored.then((count) => ({ notice: restoredInWords(count) })));
  return outcome.error ? { ...outcome, restore: id } : outcome;
}

export async function liftBanAction(_previous: Outcome, data: FormData): Promise<Outcome> {
  const admin = await formSender(requireAdmin);
  if ("error" in admin) return admin;
  const given = validate(banFields, { address_hash: data.get("id") });
  if ("refused" in given) return failed(given);
  return outcomeOf(
    liftBan(given.address_hash, admin.email).then(() => ({ notice: "The ban is lifted." })),
  );
}

export async function liftAccountBanAction(_previous: Outcome, data: FormData): Promise<Outcome> {
  const admin = await formSender(requireAdmin);
  if ("error" in admin) return admin;
  const given = validate(z.object({ id: z.uuid() }), { id: data.get("id") });
  if ("refused" in given) return failed(given);
  const enabled = changeMember(given.id, { disabled: false }, admin.email);
  return outcomeOf(
    enabled.then((user) =>
      "refused" in user ? user : { notice: `${user.email} can sign in again.` },
    ),
  );
}
