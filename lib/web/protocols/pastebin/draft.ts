import { charsetOfType } from "@/lib/http/claimed-charset";
import type { Draft } from "@/lib/pastes/draft";
import type { Visibility } from "@/lib/pastes/options";
import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";
import { draftFrom } from "@/lib/web/api/options";
import { fieldOf, type Form } from "./form";
import { languageOfFormat } from "./formats";

/** In the order of `api_paste_private`'s values. */
export const VISIBILITIES: Visibility[] = ["public", "unlisted", "private"];

const TTLS = new Map([
  ["N", "never"],
  ["10M", "10m"],
  ["1H", "1h"],
  ["1D", "1d"],
  ["1W", "1w"],
  ["2W", "2w"],
  ["1M", "30d"],
  ["6M", "183d"],
  ["1Y", "1y"],
]);

export function draftOf(form: Form): Draft | CreateRefusal {
  const expiry = fieldOf(form, "api_paste_expire_date");
  const ttl = expiry && TTLS.get(expiry.toUpperCase());
  if (expiry && !ttl) return invalid("invalid api_paste_expire_date");

  const privacy = fieldOf(form, "api_paste_private");
  const visibility = VISIBILITIES.find((_, index) => String(index) === privacy);
  if (privacy && !visibility) return invalid("invalid api_paste_private");

  const format = fieldOf(form, "api_paste_format");
  const language = format && languageOfFormat(format);
  const text = form.get("api_paste_code");
  return draftFrom(
    [{ content: text?.bytes ?? "", claimedCharset: charsetOfType(text?.contentType) }],
    { ttl, visibility, language, title: fieldOf(form, "api_paste_name") },
    undefined,
  );
}
