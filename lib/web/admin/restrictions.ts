import { z } from "zod";
import {
  guestsArePaused,
  liftBan,
  listAccountBans,
  listAddressBans,
  pauseGuests,
} from "@/lib/abuse/bans";
import { entryFields, newEntryFields } from "@/lib/abuse/blocked-entry";
import { block, listBlocked, unblock } from "@/lib/abuse/blocklist";
import { countRestorable, restoreHiddenBy } from "@/lib/abuse/hidden-by-entry";
import { readJson } from "@/lib/http/json-body";
import type { Incoming } from "@/lib/http/message";
import { respond, respondJson } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import type { Answer, Answered, Call } from "./call";
import { banFields, pauseBody } from "./input";
import {
  bansJson,
  blocklistJson,
  listedSchema,
  madeSchema,
  unblockedJson,
} from "./restrictions-json";

/** RFC 7240's way to ask for a body where the answer is otherwise a 204. */
const wantsBody = ({ headers }: Incoming): boolean =>
  /\breturn=representation\b/i.test(headers.get("prefer") ?? "");

const wholeItem = listedSchema.strict();

/** An item of the list may be sent back whole. Its date and its maker are then ignored. */
const newEntry = z.preprocess((body) => {
  const item = wholeItem.safeParse(body).data;
  return item ? { kind: item.kind, value: item.value, label: item.label ?? undefined } : body;
}, newEntryFields);

const oldEntry = entryFields.extend(madeSchema.partial().shape);

export const getBlocklist: Answer = async () =>
  respondJson(200, blocklistJson(await listBlocked()));

export async function postBlocked({ request, by }: Call): Answered {
  const given = await readJson(request, newEntry);
  if ("refused" in given) return given;
  const entry = await block(given, by);
  return wantsBody(request) ? respondJson(200, entry) : respond(204, null);
}

export async function deleteBlocked({ request, by }: Call): Answered {
  const given = await readJson(request, oldEntry);
  if ("refused" in given) return given;
  const entry = await unblock(given, by);
  if (!wantsBody(request)) return respond(204, null);
  return respondJson(200, unblockedJson(entry, await countRestorable(entry)));
}

export async function postRestoreBlocked({ request, by }: Call): Answered {
  const given = await readJson(request, oldEntry);
  if ("refused" in given) return given;
  return respondJson(200, { restored: await restoreHiddenBy(given, by) });
}

export const getBans: Answer = async () =>
  respondJson(200, bansJson(await listAddressBans(), await listAccountBans()));

export async function deleteBan({ by }: Call, address_hash: string): Answered {
  const given = validate(banFields, { address_hash });
  if ("refused" in given) return given;
  await liftBan(given.address_hash, by);
  return respond(204, null);
}

export const getPause: Answer = async () => respondJson(200, { paused: await guestsArePaused() });

export async function putPause({ request, by }: Call): Answered {
  const given = await readJson(request, pauseBody);
  if ("refused" in given) return given;
  await pauseGuests(given.paused, by);
  return respondJson(200, given);
}
