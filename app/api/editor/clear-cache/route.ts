import { respond } from "@/lib/http/respond";
import { handler } from "@/lib/web/handler";

/** Has the browser drop the pages of this site that Back would show without asking for them. */
export const GET = handler(async () => respond(204, null, { "clear-site-data": '"cache"' }));
