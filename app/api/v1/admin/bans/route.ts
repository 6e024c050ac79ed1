import { listAccountBans, listAddressBans } from "@/lib/abuse/bans";
import { respondJson } from "@/lib/http/respond";
import { adminRoute } from "@/lib/web/admin/admin-route";
import { bansJson } from "@/lib/web/admin/restrictions-json";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute({
  GET: async () => respondJson(200, bansJson(await listAddressBans(), await listAccountBans())),
});
