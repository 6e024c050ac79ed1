import { findCaseFile } from "@/lib/abuse/cases";
import { destroy } from "@/lib/abuse/moderation";
import { respondJson } from "@/lib/http/respond";
import { adminRoute } from "@/lib/web/admin/admin-route";
import { aboutCase, decide } from "@/lib/web/admin/case-answers";
import { caseJson } from "@/lib/web/admin/moderation-json";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute({
  GET: aboutCase(async (_request, _by, key) => {
    const file = await findCaseFile(key);
    return "refused" in file ? file : respondJson(200, caseJson(file));
  }),

  DELETE: decide(destroy),
});
