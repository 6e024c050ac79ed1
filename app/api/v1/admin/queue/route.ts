import { listCases } from "@/lib/abuse/cases";
import { respondJson } from "@/lib/http/respond";
import { adminRoute } from "@/lib/web/admin/admin-route";
import { queueQuery } from "@/lib/web/admin/input";
import { caseJson } from "@/lib/web/admin/moderation-json";
import { readListQuery } from "@/lib/web/api/paging";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute({
  async GET(request) {
    const page = readListQuery(new URL(request.url).searchParams, queueQuery);
    if ("refused" in page) return page;
    const { total, cases } = await listCases(page.limit, page.offset);
    return respondJson(200, { total, items: cases.map(caseJson) });
  },
});
