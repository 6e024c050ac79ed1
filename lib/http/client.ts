import Negotiator from "negotiator";
import { memoize } from "./memoize";

// What a request's headers say about the kind of program that sent it. The gateway asks too, so
// these take the least that both it and a web `Headers` can offer.
export type HeaderSource = { get(name: string): string | null | undefined };

export const isShellClient = (headers: HeaderSource): boolean =>
  /^(curl|wget2?|httpie)\/|powershell\//i.test(headers.get("user-agent") ?? "");

const prefersText = (tieBreak: string[]): ((accept: string) => boolean) =>
  memoize(
    (accept) =>
      (new Negotiator({ headers: { accept } }).mediaType(tieBreak) ?? tieBreak[0]) === "text/plain",
  );

const shellPrefersText = prefersText(["text/plain", "text/html"]);
const otherPrefersText = prefersText(["text/html", "text/plain"]);

const allowsGzip = memoize(
  (header) =>
    new Negotiator({ headers: { "accept-encoding": header } }).encoding(["gzip"]) === "gzip",
);

/** No real list is longer, and the longest that Node allows takes 20 ms to weigh. */
const startOf = (list: string): string => list.slice(0, 1024);

/** Whether a paste's page should be answered with its bare text. */
export const wantsText = (headers: HeaderSource): boolean =>
  (isShellClient(headers) ? shellPrefersText : otherPrefersText)(
    startOf(headers.get("accept") ?? "*/*"),
  );

/** Every browser names HTML first when it follows a link. */
export const asksForPage = (headers: HeaderSource): boolean =>
  headers.get("accept")?.startsWith("text/html") ?? false;

export const acceptsGzip = (headers: HeaderSource): boolean =>
  allowsGzip(startOf(headers.get("accept-encoding") ?? ""));

/**
 * Another site is loading the link as an image, a script or the like. It could otherwise use its
 * visitors' browsers to spend their budgets.
 */
export function isForeignSubresource(headers: HeaderSource): boolean {
  return (
    headers.get("sec-fetch-mode") === "no-cors" && headers.get("sec-fetch-site") !== "same-origin"
  );
}

/** The browser is loading a page that nobody has asked for yet. */
export const isPrefetch = (headers: HeaderSource): boolean =>
  Boolean(headers.get("sec-purpose") ?? headers.get("purpose"));

/** A server action that a script has sent, in place of a form that the browser has posted. */
export const isScriptedAction = (headers: HeaderSource): boolean =>
  Boolean(headers.get("next-action"));

export const isFormSubmission = (headers: HeaderSource): boolean =>
  isScriptedAction(headers) ||
  (Boolean(headers.get("accept")?.startsWith("text/html,")) &&
    Boolean(headers.get("content-type")?.startsWith("multipart/form-data")));
