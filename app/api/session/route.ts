import { browserActorOf } from "@/lib/http/caller";
import { handler, respond } from "@/lib/http/respond";

/** A page may be cached for everyone, so it asks here whether its reader's session still stands. */
export const GET = handler(async ({ headers }) =>
  (await browserActorOf(headers)).member ? respond(204, null) : { refused: "signed_out" },
);
