import { browserActorOf } from "@/lib/http/caller";
import { respond } from "@/lib/http/respond";
import { handler } from "@/lib/web/handler";

/** A page may be cached for everyone, so it asks here whether its reader's session still stands. */
export const GET = handler(async ({ headers }) =>
  (await browserActorOf(headers)).member ? respond(204, null) : { refused: "signed_out" },
);
