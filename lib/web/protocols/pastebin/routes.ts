import { tokenForPassword } from "@/lib/accounts/passwords";
import type { Scope } from "@/lib/accounts/scopes";
import { visitTotals } from "@/lib/analytics/stats";
import { apiMemberOf, apiWriterOf, guestActorOf } from "@/lib/http/caller";
import type { MemberActor } from "@/lib/pastes/actor";
import { keyProofIn } from "@/lib/http/credentials";
import { isFromAnotherSite } from "@/lib/http/cross-origin";
import { readIdempotencyKey } from "@/lib/http/idempotency-key";
import type { Incoming, Reply } from "@/lib/http/message";
import { originOf } from "@/lib/http/origin";
import type { Refusal } from "@/lib/http/problems";
import { respondText } from "@/lib/http/respond";
import { createOnce } from "@/lib/pastes/create-once";
import { listOwnPastes } from "@/lib/pastes/list";
import { openPaste } from "@/lib/pastes/open";
import { pagePath } from "@/lib/pastes/paths";
import { invalid } from "@/lib/pastes/refusal";
import { removePaste } from "@/lib/pastes/remove";
import { askedToEncrypt } from "@/lib/web/api/asked-to-encrypt";
import { type Handler, handler } from "@/lib/web/handler";
import { openVisited } from "@/lib/web/view/open-request";
import { sendFile } from "@/lib/web/view/send-file";
import { countOpening } from "@/lib/web/visits";
import { draftOf } from "./draft";
import { failure } from "./failure";
import { fieldOf, type Form, readForm } from "./form";
import { pasteXml, userXml } from "./xml";

type Answer = Promise<Reply | Refusal>;
type Call = (form: Form, request: Incoming) => Answer;

const MOST_LISTED = 1000;

const formHandler = (call: Call): Handler =>
  handler(async (request) => {
    const form = await readForm(request);
    if ("refused" in form) return form;
    return form.has("api_dev_key") ? call(form, request) : invalid("invalid api_dev_key");
  }, failure);

const byOption =
  (calls: Record<string, Call>): Call =>
  async (form, request) => {
    const option = fieldOf(form, "api_option") ?? "";
    const call = Object.hasOwn(calls, option) ? calls[option] : undefined;
    return call?.(form, request) ?? invalid("invalid api_option");
  };

const asMember =
  (need: Scope, call: (actor: MemberActor, form: Form, request: Incoming) => Answer): Call =>
  async (form, request) => {
    const actor = await apiMemberOf(request.headers, need, fieldOf(form, "api_user_key"));
    return "refused" in actor ? actor : call(actor, form, request);
  };

const paste: Call = async (form, request) => {
  const { headers } = request;
  const actor = await apiWriterOf(headers, "create", fieldOf(form, "api_user_key"));
  if ("refused" in actor) return actor;
  const keyed = readIdempotencyKey(headers);
  if ("refused" in keyed) return keyed;
  const draft = askedToEncrypt(request, form.keys()) ?? draftOf(form);
  if ("refused" in draft) return draft;
  const keyProof = keyProofIn(headers);
  const created = await createOnce({ ...draft, keyProof }, actor, keyed.idempotencyKey);
  if ("refused" in created) return created;
  const link = originOf(headers) + pagePath(created.key);
  return respondText(200, link, { "x-delete-token": created.deleteToken });
};

const list = asMember("read", async ({ member }, form, { headers }) => {
  const limit = Number(fieldOf(form, "api_results_limit") ?? 50);
  if (!Number.isInteger(limit) || limit < 1 || limit > MOST_LISTED) {
    return invalid("invalid api_results_limit");
  }
  const { pastes } = await listOwnPastes(member, { limit });
  const visitsTo = await visitTotals(pastes);
  const elements = pastes.map((each) => pasteXml(each, visitsTo(each.key), originOf(headers)));
  return respondText(200, elements.join("\r\n") || "No pastes found.");
});

const remove = asMember("all", async (actor, form) => {
  const refusal = await removePaste(fieldOf(form, "api_paste_key") ?? "", actor);
  if (refusal?.refused === "not_found" || refusal?.refused === "author_only")
    return { refused: "wrong_token" };
  return refusal ?? respondText(200, "Paste Removed");
});

const userdetails = asMember("read", async ({ member }, _form, { headers }) =>
  respondText(200, userXml(member, originOf(headers))),
);

const show = asMember("read", async (actor, form, request) => {
  const opened = await openPaste(fieldOf(form, "api_paste_key") ?? "", actor, { only: "first" });
  countOpening(opened, request.headers);
  return "refused" in opened ? opened : sendFile(request, { ...opened, caching: null });
});

export const pastebinPost = formHandler(byOption({ paste, list, delete: remove, userdetails }));

export const pastebinShow = formHandler(byOption({ show_paste: show }));

export const pastebinLogin = formHandler(async (form, { headers }) => {
  // It would spend its visitors' failed sign-ins.
  if (isFromAnotherSite(headers)) return { refused: "foreign_request" };
  const login = {
    email: fieldOf(form, "api_user_name") ?? "",
    password: fieldOf(form, "api_user_password") ?? "",
  };
  const granted = await tokenForPassword(login, guestActorOf(headers).network);
  return "refused" in granted ? granted : respondText(200, granted.token);
});

/** Never cacheable: a CDN that is set to ignore queries would give everyone the same paste. */
export const pastebinRaw = handler(async (request) => {
  const key = new URL(request.url).searchParams.get("i") ?? "";
  const opened = await openVisited(request, key, { only: "first" });
  return "refused" in opened ? opened : sendFile(request, { ...opened, caching: null });
}, failure);
