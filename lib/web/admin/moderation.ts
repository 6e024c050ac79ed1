import { listAudit } from "@/lib/abuse/audit";
import type { banOwnerOf } from "@/lib/abuse/bans";
import { findCaseFile, listCases } from "@/lib/abuse/cases";
import { type blockText, checkFresh } from "@/lib/abuse/moderation";
import { inFlightOf } from "@/lib/http/in-flight";
import { readJson } from "@/lib/http/json-body";
import { respond, respondJson } from "@/lib/http/respond";
import { validate } from "@/lib/http/validate";
import type { Answer, Answered, Call } from "./call";
import { auditQuery, banBody, decisionBody, queryOf, queueQuery } from "./input";
import { caseJson, entryJson } from "./moderation-json";

export const onPaste =
  (measure: typeof blockText): Answer =>
  async ({ request, by }, key) => {
    const given = await readJson(request, decisionBody.default({}));
    if ("refused" in given) return given;
    const decision = { ...given, lastEntry: given.last_entry };
    return (await measure(key, by, decision, inFlightOf(request.headers))) ?? respond(204, null);
  };

export const onBan =
  (ban: typeof banOwnerOf): Answer =>
  async ({ request, by }, key) => {
    const given = await readJson(request, banBody.prefault({}));
    if ("refused" in given) return given;
    const outcome =
      (await checkFresh(key, { ...given, lastEntry: given.last_entry })) ??
      (await ban(key, by, { ...given, deletePastes: given.delete_pastes }));
    return "refused" in outcome ? outcome : respondJson(200, outcome);
  };

export async function getCase(_call: Call, key: string): Answered {
  const file = await findCaseFile(key);
  return "refused" in file ? file : respondJson(200, caseJson(file));
}

export async function getQueue({ request }: Call): Answered {
  const page = validate(queueQuery, queryOf(request));
  if ("refused" in page) return page;
  const { total, cases } = await listCases(page.limit, page.offset);
  return respondJson(200, { total, items: cases.map(caseJson) });
}

export async function getAudit({ request }: Call): Answered {
  const page = validate(auditQuery, queryOf(request));
  if ("refused" in page) return page;
  const { limit, cursor, paste_id } = page;
  const { entries, next } = await listAudit(limit, { before: cursor, pasteKey: paste_id });
  return respondJson(200, { items: entries.map(entryJson), next_cursor: next });
}
