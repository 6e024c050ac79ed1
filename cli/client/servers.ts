import { readEntry, removeEntry, writeEntry } from "./config-folder";
import { Failure } from "./failure";

/** A token always travels with the origin that it belongs to. */
export type Server = { origin: string; token?: string };

/** A site declares this at the top of the client that it serves. */
declare const DOWNLOADED_FROM: string | undefined;

export const DEFAULT_ORIGIN =
  typeof DOWNLOADED_FROM === "string" ? DOWNLOADED_FROM : "http://127.0.0.1:3000";
const LAST_LOGIN = "server";

const tokenEntry = (origin: string): string => `tokens/${encodeURIComponent(origin)}`;
const linkOriginEntry = (origin: string): string => `link-origins/${encodeURIComponent(origin)}`;

export function webUrl(address: unknown): URL | undefined {
  // `URL.parse` came only with Node 20.18.
  const url = typeof address === "string" && URL.canParse(address) ? new URL(address) : null;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

export const isLoopback = ({ hostname }: URL): boolean =>
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** A bad address is not quoted, since it may hold a password. */
export function checkedOrigin(address: string, source: string): string {
  const url = webUrl(address);
  if (url && url.href === `${url.origin}/`) return url.origin;
  throw new Failure(
    "input",
    `${source} must be a site's address and no more, such as https://paste.example.com`,
  );
}

export function checkedToken(text: string, source: string): string {
  const token = text.trim();
  if (/^[!-~]{1,512}$/.test(token)) return token;
  throw new Failure("denied", `${source} is not an API token. Make one on the account page.`);
}

export async function configuredOrigin(): Promise<string> {
  const { OFFCUT_URL } = process.env;
  if (OFFCUT_URL) return checkedOrigin(OFFCUT_URL, "OFFCUT_URL");
  return (await readEntry(LAST_LOGIN)) ?? DEFAULT_ORIGIN;
}

/** Why a server that OFFCUT_URL does not name should not be given OFFCUT_TOKEN. */
async function doubtAbout(origin: string): Promise<string | undefined> {
  // A login changes the default server, and a token exported earlier must not follow it.
  if (await readEntry(LAST_LOGIN)) return `may not be for ${origin}, the last login's server`;
  // A site that is not told of the TLS in front of it gives its own address as http://.
  const isExposed = origin.startsWith("http:") && !isLoopback(new URL(origin));
  return isExposed ? `would go to ${origin} unencrypted` : undefined;
}

export const savedToken = (origin: string): Promise<string | undefined> =>
  readEntry(tokenEntry(origin));

async function serverAt(origin: string): Promise<Server> {
  const { OFFCUT_TOKEN, OFFCUT_URL } = process.env;
  if (!OFFCUT_TOKEN || origin !== (await configuredOrigin()))
    return { origin, token: await savedToken(origin) };

  const token = checkedToken(OFFCUT_TOKEN, "OFFCUT_TOKEN");
  const doubt =
    OFFCUT_URL || token === (await savedToken(origin)) ? undefined : await doubtAbout(origin);
  if (!doubt) return { origin, token };
  throw new Failure("input", `OFFCUT_TOKEN ${doubt}. Set OFFCUT_URL too, or unset it.`);
}

export const configuredServer = async (): Promise<Server> => serverAt(await configuredOrigin());

export function requireToken({ origin, token }: Server): void {
  if (!token) throw new Failure("denied", `This needs an account. Run: offcut login ${origin}`);
}

export async function rememberLogin({ origin, token }: Required<Server>): Promise<void> {
  await writeEntry(tokenEntry(origin), token);
  await writeEntry(LAST_LOGIN, origin);
}

/** The server stays the default: a guest's paste should not go somewhere else by surprise. */
export const forgetLogin = (origin: string): Promise<void> => removeEntry(tokenEntry(origin));

/** A site with an APP_URL hands out links at that origin, wherever it was asked. */
export async function noteLinkOrigin({ origin }: Server, link: string): Promise<void> {
  const linkOrigin = new URL(link).origin;
  if (linkOrigin !== ((await readEntry(linkOriginEntry(origin))) ?? origin))
    await writeEntry(linkOriginEntry(origin), linkOrigin);
}

/** The configured server answers for the links that it hands out, so its token need go nowhere else. */
export async function serverBehind(linkOrigin: string): Promise<Server> {
  const named = await serverAt(linkOrigin);
  if (named.token) return named;
  const origin = await configuredOrigin();
  return (await readEntry(linkOriginEntry(origin))) === linkOrigin ? serverAt(origin) : named;
}
