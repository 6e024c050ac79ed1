import { isbot } from "isbot";
import { countVisit } from "@/lib/analytics/counter";
import type { Visit } from "@/lib/analytics/tally";
import { addressOf } from "@/lib/http/caller";
import { type HeaderSource, isShellClient } from "@/lib/http/client";
import { memoize } from "@/lib/http/memoize";
import type { Incoming } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { networkOf } from "@/lib/limits/network";
import { linkKeyOf } from "@/lib/links/link";
import type { PasteDetails } from "@/lib/pastes/details";
import { isKey, isLinkKey, keyOf } from "@/lib/pastes/key";
import { UNCOUNTED } from "@/lib/pastes/paths";
import { platform } from "@/lib/platform/platform";
import { routeAt } from "./routes";

// Whoever answers a request counts it: the app when it opens a paste or follows a link, the
// gateway when it has a copy, and a CDN through its log.

/** People in a shell are readers, though lists of bots name their programs. */
const isBot = memoize((agent) => {
  const inShell = isShellClient({ get: () => agent }) || agent.startsWith("offcut");
  return !inShell && (agent === "" || isbot(agent));
});

function asCountry(given: unknown): string | undefined {
  const code = typeof given === "string" ? given.toUpperCase() : "";
  // XX is how Cloudflare says that it does not know.
  return code !== "XX" && /^[A-Z]{2}$/.test(code) ? code : undefined;
}

const visitorOf = memoize((addressAndAgent) => {
  const [address = ""] = addressAndAgent.split(" ", 1);
  const identity = networkOf(address) + addressAndAgent.slice(address.length);
  const { keyring, findCountry } = platform();
  return {
    hash: parseInt(keyring.pseudonym("visitor", identity).slice(0, 8), 16) | 0,
    country: asCountry(findCountry?.(address)),
  };
});

const hostOf = memoize((referrer) => {
  const host = URL.canParse(referrer) ? new URL(referrer).hostname.toLowerCase() : "";
  return /^\w[\w.-]{0,252}$/.test(host) ? host : "";
});

function countryIn(headers: HeaderSource): unknown {
  const { COUNTRY_HEADER } = platform().settings;
  return COUNTRY_HEADER && headers.get(COUNTRY_HEADER);
}

export function visitOf(
  key: string,
  headers: HeaderSource,
  at = Date.now(),
  givenCountry = countryIn(headers),
): Visit {
  const agent = headers.get("user-agent") ?? "";
  if (isBot(agent) || headers.get("sec-purpose")) return { key, at, visitor: null };
  const referrer = headers.get("referer");
  const { hash, country } = visitorOf(`${addressOf(headers)} ${agent}`);
  return {
    key,
    at,
    visitor: hash,
    country: asCountry(givenCountry) ?? country,
    referrer: (referrer && hostOf(referrer)) || undefined,
  };
}

/** The paste or link that a cached answer at this path and query is a visit to. */
export function visitedKeyOf(url: string): string | undefined {
  const route = routeAt(url);
  if (!route?.row.visit) return undefined;
  const { code, key = "" } = route.params;
  if (code) return [linkKeyOf(code)].find(isLinkKey);
  return url.endsWith(UNCOUNTED) ? undefined : [keyOf(key)].find(isKey);
}

/** Whether a request that is answered with a paste's text is someone's visit to it. */
export const isVisit = ({ method, url, headers }: Incoming): boolean =>
  method === "GET" && !url.endsWith(UNCOUNTED) && !headers.get("rsc");

export function countOpening(outcome: PasteDetails | Refusal, headers: HeaderSource): void {
  if (!("refused" in outcome) && outcome.hasOwner) countVisit(visitOf(outcome.key, headers));
}
