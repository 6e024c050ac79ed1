import { liftBan } from "@/lib/abuse/bans";
import { respond } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import { adminRoute } from "@/lib/web/admin/admin-route";
import { banFields } from "@/lib/web/admin/input";

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute({
  async DELETE(_request, by, params) {
    const given = validate(banFields, params);
    if ("refused" in given) return given;
    await liftBan(given.address_hash, by);
    return respond(204, null);
  },
});
