import { type Answer, exchange } from "./exchange";
import { Failure, type FailureKind, NoAnswer } from "./failure";
import type { Server } from "./servers";

export type Call = {
  method: string;
  path: string;
  json?: object;
  body?: Buffer;
  headers?: Record<string, string>;
  inBackground?: true;
};

/** Takes what the caller needs from a 2xx answer. Undefined means that Offcut did not write it. */
export type Reading<T> = (answer: Answer) => T | undefined;

export type Page<Item> = { items: Item[]; next_cursor: string | null; damaged?: number };

type Fields = Record<string, unknown>;

const LONGEST_QUOTE = 500;

const KINDS: Record<number, FailureKind> = {
  400: "input",
  401: "denied",
  403: "denied",
  404: "gone",
  409: "other",
  410: "gone",
  413: "tooLarge",
  415: "input",
  429: "limited",
  451: "gone",
  503: "server",
};

export const fieldsOf = (value: unknown): Fields => Object(value) as Fields;

export function jsonOf({ text }: Answer): Fields {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return {};
  }
}

export const charsetOf = ({ headers }: Answer): string | undefined =>
  /charset=([\w-]+)/.exec(headers["content-type"] ?? "")?.[1];

/** A problem's `detail` names fields as a program does. Its `errors` say the same for a person. */
export const wordsOf = ({ detail, errors }: Fields): unknown =>
  Array.isArray(errors) ? errors.map((error) => String(fieldsOf(error).message)).join(" ") : detail;

/** Offcut refuses with a problem under /api/, and with one plain line elsewhere. */
function refusalIn(answer: Answer, path: string): { detail: string; code?: string } | undefined {
  const { status, headers, text } = answer;
  if (path.startsWith("/api/")) {
    const problem = jsonOf(answer);
    const [detail, code] = [wordsOf(problem), problem.code];
    return typeof detail === "string" && typeof code === "string" ? { detail, code } : undefined;
  }
  const isLine = headers["content-type"]?.startsWith("text/plain") && /^[^\n]+\n$/.test(text);
  const code = headers["x-problem"];
  if (isLine && typeof code === "string") return { detail: text.trim(), code };
  // An older Offcut sends no code. Any server may answer 404 with a line, and an upload's address is never gone.
  const fits = KINDS[status] && (KINDS[status] !== "gone" || path !== "/");
  return isLine && fits ? { detail: text.trim() } : undefined;
}

function strangeAnswer({ from, status, headers }: Answer): Failure {
  if (status >= 300 && status < 400 && headers.location) {
    const place = headers.location.slice(0, LONGEST_QUOTE);
    return new Failure("server", `${from} redirects to ${place}, which was not followed.`);
  }
  if (status === 413)
    return new Failure("tooLarge", `The paste is too large for a proxy in front of ${from}.`);
  const what = headers["content-type"]?.includes("html") ? " with an HTML page" : "";
  const cause =
    status >= 500
      ? "The site may be down behind its proxy."
      : "It is not an Offcut server, or a proxy answered in its place.";
  const message = `${from} answered ${status}${what}. ${cause}`;
  if (status >= 500) return new NoAnswer(message);
  return new Failure(status === 429 ? "limited" : "server", message);
}

/** The server's own words for these speak of a browser and of curl. */
const FOR_MEMBERS: Partial<Record<string, string>> = {
  sign_in_required: "This site is for its members alone.",
  members_only: "Only members can paste on this site.",
};

function failureIn(answer: Answer, server: Server, path: string): Failure {
  const refusal = refusalIn(answer, path);
  if (!refusal) return strangeAnswer(answer);
  const { detail, code } = refusal;
  const { origin, token } = server;
  const rule = !token && code && FOR_MEMBERS[code];
  if (rule) {
    const advice = `Run offcut login ${origin}, or set OFFCUT_TOKEN.`;
    return new Failure("denied", `${rule} ${advice}`, code);
  }
  // A member's upload can get a 401 for no other reason.
  const badToken = token && answer.status === 401 && (code ?? "bad_token") === "bad_token";
  const message = badToken
    ? `${origin} does not accept the token. Check OFFCUT_TOKEN, or run offcut login.`
    : detail.slice(0, LONGEST_QUOTE);
  // A script that retries when the server fails must not wait for damaged text.
  const kind = code === "damaged" ? "gone" : (KINDS[answer.status] ?? "server");
  return new Failure(kind, message, code, answer.headers);
}

/** Every call to a server. It sends that server's token, follows no redirect, and throws a `Failure`. */
export async function request<T>(server: Server, call: Call, read: Reading<T>): Promise<T> {
  const { method, path, json, body, inBackground } = call;
  const answer = await exchange(new URL(server.origin + path), {
    method,
    headers: {
      "user-agent": "offcut",
      ...(json && { "content-type": "application/json" }),
      ...(server.token && { authorization: `Bearer ${server.token}` }),
      ...call.headers,
    },
    body: json ? Buffer.from(JSON.stringify(json)) : body,
    inBackground,
  });
  if (answer.status >= 300) throw failureIn(answer, server, path);
  const value = read(answer);
  if (value === undefined) throw strangeAnswer(answer);
  return value;
}

export const requestPage = <Item>(
  server: Server,
  path: string,
  query: Record<string, string>,
  isItem: (value: unknown) => value is Item,
): Promise<Page<Item>> =>
  request(server, { method: "GET", path: `${path}?${new URLSearchParams(query)}` }, (answer) => {
    const page = jsonOf(answer);
    const isPage = Array.isArray(page.items) && page.items.every(isItem) && "next_cursor" in page;
    return isPage ? (page as Page<Item>) : undefined;
  });
