import type { blockText } from "@/lib/abuse/moderation";
import { inFlightOf } from "@/lib/http/in-flight";
import { readJson } from "@/lib/http/json-body";
import { respond } from "@/lib/http/respond";
import { forLink, linkKeyOf } from "@/lib/links/link";
import { isKey } from "@/lib/pastes/key";
import { NOT_FOUND } from "@/lib/pastes/look-up";
import { type Answer, NO_SUCH_ROUTE } from "./admin-route";
import { decisionBody } from "./input";

export type CaseParams = { pastesOrLinks: string; id: string };

/** Gives `answer` the key of the paste or the short link that the path names. */
export const aboutCase =
  (answer: Answer<string>): Answer<CaseParams> =>
  async (request, by, { pastesOrLinks, id }) => {
    if (pastesOrLinks === "pastes") return isKey(id) ? answer(request, by, id) : NOT_FOUND;
    if (pastesOrLinks !== "links") return NO_SUCH_ROUTE;
    const outcome = await answer(request, by, linkKeyOf(id));
    return "refused" in outcome ? forLink(outcome) : outcome;
  };

export const decide = (measure: typeof blockText): Answer<CaseParams> =>
  aboutCase(async (request, by, key) => {
    const given = await readJson(request, decisionBody.default({}));
    if ("refused" in given) return given;
    const decision = { ...given, lastEntry: given.last_entry };
    return (await measure(key, by, decision, inFlightOf(request.headers))) ?? respond(204, null);
  });
