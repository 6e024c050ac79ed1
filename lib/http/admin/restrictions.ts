import { guestsArePaused, liftBan, listBans, pauseGuests } from "@/lib/abuse/bans";
import { type BlockedEntry, blockedEntry, listBlocked } from "@/lib/abuse/blocklist";
import { readJson } from "@/lib/http/input/json-body";
import { validate } from "@/lib/http/input/validate";
import { respond, respondJson } from "@/lib/http/respond";
import type { Answer, Answered, Call } from "./call";
import { banFields, pauseBody } from "./input";
import { banJson } from "./moderation-json";

export const getBlocklist: Answer = async () => respondJson(200, { items: await listBlocked() });

export const onBlocklist =
  (change: (entry: BlockedEntry, by: string) => Promise<void>): Answer =>
  async ({ request, by }) => {
    const entry = await readJson(request, blockedEntry);
    if ("refused" in entry) return entry;
    await change(entry, by);
    return respond(204, null);
  };

export const getBans: Answer = async () =>
  respondJson(200, { items: (await listBans()).map(banJson) });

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
