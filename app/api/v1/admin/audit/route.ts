import { listAudit } from "@/lib/abuse/audit";
import { respondJson } from "@/lib/http/respond";
import { adminRoute } from "@/lib/web/admin/admin-route";
import { auditQuery } from "@/lib/web/admin/input";
import { entryJson } from "@/lib/web/admin/moderation-json";
import { readListQuery } from "@/lib/web/api/paging";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute({
  async GET(request) {
    const page = readListQuery(new URL(request.url).searchParams, auditQuery);
    if ("refused" in page) return page;
    const { limit, cursor, paste_id } = page;
    const { entries, next } = await listAudit(limit, { before: cursor, pasteKey: paste_id });
    return respondJson(200, { items: entries.map(entryJson), next_cursor: next });
  },
});
