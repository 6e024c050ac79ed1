import { reportFields, reportPaste } from "@/lib/abuse/reports";
import { apiActorOf } from "@/lib/http/caller";
import { isFromAnotherSite } from "@/lib/http/client";
import { readJson } from "@/lib/http/input/json-body";
import { handler, respond } from "@/lib/http/respond";

export const POST = handler<{ key: string }>(async (request, { key }) => {
  // Another site must not be able to borrow its visitors' addresses, by a form or by a script.
  if (isFromAnotherSite(request.headers)) return { refused: "foreign_request" };
  const actor = await apiActorOf(request.headers);
  if ("refused" in actor) return actor;
  const report = await readJson(request, reportFields);
  if ("refused" in report) return report;
  return (await reportPaste(key, report, actor)) ?? respond(202, null);
});
