import Negotiator from "negotiator";

// What a request's headers say about the kind of program that sent it. The gateway asks too, so
// these take the least that both it and a web `Headers` can offer.
export type HeaderSource = { get(name: string): string | null | undefined };

export const isShellClient = (headers: HeaderSource): boolean =>
  /^(curl|wget2?|httpie)\/|powershell\//i.test(headers.get("user-agent") ?? "");

/** Whether a paste's page should be answered with its bare text. */
export function wantsText(headers: HeaderSource): boolean {
  const accept = headers.get("accept") ?? "*/*";
  if (accept.startsWith("text/html,")) return false;
  const [first, second] = isShellClient(headers)
    ? ["text/plain", "text/html"]
    : ["text/html", "text/plain"];
  const preferred = new Negotiator({ headers: { accept } }).mediaType([first, second]);
  return (preferred ?? first) === "text/plain";
}

export function acceptsGzip(headers: HeaderSource): boolean {
  const negotiator = new Negotiator({
    headers: { "accept-encoding": headers.get("accept-encoding") ?? "" },
  });
  return negotiator.encoding(["gzip"]) === "gzip";
}

/**
 * Another site is loading the link as an image, a script or the like. It could otherwise use its
 * visitors' browsers to spend their budgets.
 */
export function isForeignSubresource(headers: HeaderSource): boolean {
  return (
    headers.get("sec-fetch-mode") === "no-cors" && headers.get("sec-fetch-site") !== "same-origin"
  );
}

const isFormSubmission = (headers: HeaderSource): boolean =>
  Boolean(headers.get("next-action")) ||
  (Boolean(headers.get("accept")?.startsWith("text/html,")) &&
    Boolean(headers.get("content-type")?.startsWith("multipart/form-data")));

/** `curl -T` puts to the file's name. Other uploads share `/` with the editor's form. */
export function isUpload(method: string, pathname: string, headers: HeaderSource): boolean {
  if (method === "PUT") return /^\/[^/]*$/.test(pathname);
  return method === "POST" && pathname === "/" && !isFormSubmission(headers);
}
