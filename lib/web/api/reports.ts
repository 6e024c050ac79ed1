import { appeal, appealFields, reportFields, reportPaste } from "@/lib/abuse/reports";
import { apiWriterOf, authorOf } from "@/lib/http/caller";
import { readJson } from "@/lib/http/json-body";
import type { Incoming, Reply } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { respond } from "@/lib/http/respond";
import { explainAbsence } from "@/lib/web/explain-absence";

export async function postReport(request: Incoming, key: string): Promise<Reply | Refusal> {
  const actor = await apiWriterOf(request.headers);
  if ("refused" in actor) return actor;
  const report = await readJson(request, reportFields);
  if ("refused" in report) return report;
  return (await reportPaste(key, report, actor)) ?? respond(202, null);
}

export async function postAppeal(request: Incoming, key: string): Promise<Reply | Refusal> {
  const author = await authorOf(request.headers);
  if ("refused" in author) return author;
  const body = await readJson(request, appealFields);
  if ("refused" in body) return body;
  const refusal = await appeal(key, body.message, author, author.deleteToken);
  return refusal ? explainAbsence(refusal, key, author) : respond(202, null);
}
