import { banAddressOf, banOwnerOf } from "@/lib/abuse/bans";
import { blockText, checkFresh, restore, takeDown } from "@/lib/abuse/moderation";
import { readJson } from "@/lib/http/json-body";
import { respondJson } from "@/lib/http/respond";
import { adminRoute, type Answer, NO_SUCH_ROUTE } from "@/lib/web/admin/admin-route";
import { aboutCase, type CaseParams, decide } from "@/lib/web/admin/case-answers";
import { banBody } from "@/lib/web/admin/input";

const ban = (impose: typeof banOwnerOf): Answer<CaseParams> =>
  aboutCase(async (request, by, key) => {
    const given = await readJson(request, banBody.prefault({}));
    if ("refused" in given) return given;
    const outcome =
      (await checkFresh(key, { ...given, lastEntry: given.last_entry })) ??
      (await impose(key, by, { ...given, deletePastes: given.delete_pastes }));
    return "refused" in outcome ? outcome : respondJson(200, outcome);
  });

const MEASURES = new Map([
  ["takedown", decide(takeDown)],
  ["restore", decide(restore)],
  ["block", decide(blockText)],
  ["ban-account", ban(banOwnerOf)],
  ["ban-address", ban(banAddressOf)],
]);

export const { GET, POST, PUT, PATCH, DELETE } = adminRoute<CaseParams & { measure: string }>({
  POST: async (request, by, params) =>
    MEASURES.get(params.measure)?.(request, by, params) ?? NO_SUCH_ROUTE,
});
