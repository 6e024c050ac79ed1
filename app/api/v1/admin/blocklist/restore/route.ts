import { restoreHiddenBy } from "@/lib/abuse/hidden-by-entry";
import { readJson } from "@/lib/http/json-body";
import { respondJson } from "@/lib/http/respond";
import { adminRoute } from "@/lib/web/admin/admin-route";
import { oldEntryBody } from "@/lib/web/admin/restrictions-json";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute({
  async POST(request, by) {
    const given = await readJson(request, oldEntryBody);
    if ("refused" in given) return given;
    return respondJson(200, { restored: await restoreHiddenBy(given, by) });
  },
});
