import { listAudit } from "@/lib/abuse/audit";
import { listCases } from "@/lib/abuse/cases";
import { restore, takeDown } from "@/lib/abuse/moderation";
import { readJson } from "@/lib/http/input/json-body";
import { validate } from "@/lib/http/input/validate";
import type { Refusal } from "@/lib/http/problems";
import { respond, respondJson } from "@/lib/http/respond";
import type { Answer, Answered, Call } from "./call";
import { auditQuery, queryOf, queueQuery, restoreBody, takedownBody } from "./input";
import { caseJson } from "./moderation-json";

type Measure = (key: string, by: string) => Promise<Refusal | { removed: number } | undefined>;

export const onPaste =
  (measure: Measure): Answer =>
  async ({ by }, key) => {
    const outcome = await measure(key, by);
    if (!outcome) return respond(204, null);
    return "refused" in outcome ? outcome : respondJson(200, outcome);
  };

export async function postTakedown({ request, by }: Call, key: string): Answered {
  const given = await readJson(request, takedownBody.default({}));
  if ("refused" in given) return given;
  return (await takeDown(key, by, given.reason)) ?? respond(204, null);
}

export async function postRestore({ request, by }: Call, key: string): Answered {
  const given = await readJson(request, restoreBody.default({}));
  if ("refused" in given) return given;
  return (await restore(key, by, given.revision)) ?? respond(204, null);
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
  const { entries, next } = await listAudit(page.limit, page.cursor);
  return respondJson(200, { items: entries, next_cursor: next });
}
