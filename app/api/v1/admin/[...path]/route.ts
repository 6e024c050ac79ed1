import { answerAdmin } from "@/lib/http/admin/routes";
import { refuseAllButAdmins } from "@/lib/http/operator";
import { handler } from "@/lib/http/respond";

const guarded = handler(
  async (request) => (await refuseAllButAdmins(request.headers)) ?? answerAdmin(request),
);

export { guarded as DELETE, guarded as GET, guarded as PATCH, guarded as POST, guarded as PUT };
