import { answerAdmin } from "@/lib/web/admin/routes";
import { identifyAdmin } from "@/lib/web/auth/operator";
import { handler } from "@/lib/web/handler";

const guarded = handler(async (request) => {
  const admin = await identifyAdmin(request.headers);
  return "refused" in admin ? admin : answerAdmin(request, admin.by);
});

export { guarded as DELETE, guarded as GET, guarded as PATCH, guarded as POST, guarded as PUT };
