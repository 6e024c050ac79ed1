import { listCases } from "@/lib/abuse/cases";
import { respondJson } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import { adminRoute } from "@/lib/web/admin/admin-route";
import { queryOf, queueQuery } from "@/lib/web/admin/input";
import { caseJson } from "@/lib/web/admin/moderation-json";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute({
  async GET(request) {
    const page = validate(queueQuery, queryOf(request));
    if ("refused" in page) return page;
    const { total, cases } = await listCases(page.limit, page.offset);
    return respondJson(200, { total, items: cases.map(caseJson) });
  },
});
