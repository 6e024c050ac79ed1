import type { Member } from "@/lib/accounts/member";
import { needsAccount } from "@/lib/pastes/audience";
import type { PasteDetails } from "@/lib/pastes/details";
import { pagePath } from "@/lib/pastes/paths";
import { totalSize } from "@/lib/pastes/total-size";
import { languageName } from "@/lib/text/languages";
import { VISIBILITIES } from "./draft";
import { formatOfLanguage } from "./formats";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** XML has no way to write U+FFFE and U+FFFF. Labels hold no control characters. */
const escaped = (value: string | number): string =>
  String(value).replace(/[&<>\uFFFE\uFFFF]/g, (character) => ENTITIES[character] ?? "\uFFFD");

function element(name: string, fields: Record<string, string | number>): string {
  const children = Object.entries(fields).map(
    ([field, value]) => `\t<${name}_${field}>${escaped(value)}</${name}_${field}>`,
  );
  return [`<${name}>`, ...children, `</${name}>`].join("\r\n");
}

const unixSeconds = (date: Date | null): number => Math.floor((date?.getTime() ?? 0) / 1000);

export function pasteXml(paste: PasteDetails, hits: number, origin: string): string {
  const language = paste.files[0]?.language ?? "text";
  return element("paste", {
    key: paste.key,
    date: unixSeconds(paste.createdAt),
    title: paste.title ?? "",
    size: totalSize(paste.files),
    expire_date: unixSeconds(paste.expiresAt),
    private: VISIBILITIES.indexOf(needsAccount(paste.visibility) ? "private" : paste.visibility),
    format_long: language === "text" ? "None" : languageName(language),
    format_short: formatOfLanguage(language),
    url: origin + pagePath(paste.key),
    hits,
  });
}

export const userXml = ({ email, plan }: Member, origin: string): string =>
  element("user", {
    name: email,
    format_short: "text",
    expiration: "1Y",
    avatar_url: `${origin}/icon.svg`,
    private: VISIBILITIES.indexOf("unlisted"),
    website: "",
    email,
    location: "",
    account_type: plan === "free" ? 0 : 1,
  });
