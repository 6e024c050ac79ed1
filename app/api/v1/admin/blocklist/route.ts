import { block, listBlocked, unblock } from "@/lib/abuse/blocklist";
import { countRestorable } from "@/lib/abuse/hidden-by-entry";
import { readJson } from "@/lib/http/json-body";
import type { Incoming } from "@/lib/http/message";
import { respond, respondJson } from "@/lib/http/respond";
import { adminRoute } from "@/lib/web/admin/admin-route";
import {
  blocklistJson,
  newEntryBody,
  oldEntryBody,
  unblockedJson,
} from "@/lib/web/admin/restrictions-json";

/** RFC 7240's way to ask for a body where the answer is otherwise a 204. */
const wantsBody = ({ headers }: Incoming): boolean =>
  /\breturn=representation\b/i.test(headers.get("prefer") ?? "");

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute({
  GET: async () => respondJson(200, blocklistJson(await listBlocked())),

  async POST(request, by) {
    const given = await readJson(request, newEntryBody);
    if ("refused" in given) return given;
    const entry = await block(given, by);
    return wantsBody(request) ? respondJson(200, entry) : respond(204, null);
  },

  async DELETE(request, by) {
    const given = await readJson(request, oldEntryBody);
    if ("refused" in given) return given;
    const entry = await unblock(given, by);
    if (!wantsBody(request)) return respond(204, null);
    return respondJson(200, unblockedJson(entry, await countRestorable(entry)));
  },
});
