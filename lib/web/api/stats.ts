import { create as attachment } from "content-disposition";
import { statsOf } from "@/lib/analytics/stats";
import { anyActorOf } from "@/lib/http/caller";
import type { Incoming, Reply } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { respond, respondJson } from "@/lib/http/respond";
import { readQuery } from "@/lib/http/validate";
import { isShutOut, SIGN_IN_REQUIRED } from "@/lib/pastes/closed-site";
import { NOT_FOUND } from "@/lib/pastes/look-up";
import { statsPath } from "@/lib/pastes/paths";
import { orBackToPage } from "@/lib/web/back-to-page";
import { statsCsv, statsJson, statsQuery } from "./stats-formats";

async function answer({ headers, url }: Incoming, key: string): Promise<Reply | Refusal> {
  const actor = await anyActorOf(headers);
  if ("refused" in actor) return actor;
  if (isShutOut(actor)) return SIGN_IN_REQUIRED;
  const query = readQuery(url, statsQuery);
  if ("refused" in query) return query;
  const stats = actor.member
    ? await statsOf(key, actor.member, query.period, query.time_zone)
    : NOT_FOUND;
  if ("refused" in stats) return stats;
  if (query.format === "json") return respondJson(200, statsJson(stats));
  return respond(200, statsCsv(stats), {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": attachment(`visits-${key.replace("/", "-")}.csv`),
  });
}

/** It takes the browser's session too, so that the page can link to the CSV. */
export const getStats = (request: Incoming, key: string): Promise<Reply | Refusal> =>
  orBackToPage(request, answer(request, key), () => encodeURI(statsPath(key)));
