import type { Reply } from "@/lib/http/message";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { respondText } from "@/lib/http/respond";

const CANNOT_VIEW = "invalid permission to view this paste or invalid api_paste_key";

/** pastebin.com's own words, which clients may compare. Other refusals keep ours. */
const WORDS: Partial<Record<Refusal["refused"], string>> = {
  bad_token: "invalid api_user_key",
  empty: "api_paste_code was empty",
  not_found: CANNOT_VIEW,
  password_required: CANNOT_VIEW,
  too_large: "maximum paste file size exceeded",
  wrong_password: CANNOT_VIEW,
  wrong_sign_in: "invalid login",
  wrong_token: "invalid permission to remove paste",
};

/** Some clients read only the status, and others only the first words. */
export function failure(refusal: Refusal): Reply {
  const { status, detail, headers } = problemOf(refusal);
  return respondText(status, `Bad API request, ${WORDS[refusal.refused] ?? detail}`, headers);
}
