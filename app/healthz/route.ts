import { respondLine } from "@/lib/http/respond";
import { handler } from "@/lib/web/handler";

/** The process is alive. It says nothing of storage, whose failure a restart would not mend. */
export const GET = handler(async () => respondLine(200, "ok"));
