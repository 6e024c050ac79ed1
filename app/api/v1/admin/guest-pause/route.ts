import { guestsArePaused, pauseGuests } from "@/lib/abuse/bans";
import { readJson } from "@/lib/http/json-body";
import { respondJson } from "@/lib/http/respond";
import { adminRoute } from "@/lib/web/admin/admin-route";
import { pauseBody } from "@/lib/web/admin/input";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute({
  GET: async () => respondJson(200, { paused: await guestsArePaused() }),

  async PUT(request, by) {
    const given = await readJson(request, pauseBody);
    if ("refused" in given) return given;
    await pauseGuests(given.paused, by);
    return respondJson(200, given);
  },
});
