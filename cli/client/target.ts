import { unescape } from "node:querystring";
import { secretIn, splitAtSecret } from "@/lib/encryption/link";
import { isAnyKey, keyOf } from "@/lib/pastes/key";
import { keyInLink } from "@/lib/pastes/key-in-link";
import { Failure } from "./failure";
import { configuredOrigin, configuredServer, type Server, serverBehind, webUrl } from "./servers";

/** A paste or a short link, and where to ask for it. */
export type Target = {
  server: Server;
  key: string;
  /** As its link gives it, which need not be the server's. */
  origin: string;
  /** A raw link also names one of a paste's files. */
  fileName?: string;
  /** What the link has for an encrypted paste's key. It may be cut short or mistyped. */
  secret?: string;
};

async function withScheme(link: string): Promise<string> {
  if (link.includes("://")) return link;
  const { protocol, host } = new URL(await configuredOrigin());
  return `${link.startsWith(`${host}/`) ? protocol : "https:"}//${link}`;
}

export async function targetOf(argument: string): Promise<Target> {
  const [link, secret] = [splitAtSecret(argument.trim()).address, secretIn(argument)];
  if (isAnyKey(keyOf(link))) {
    const server = await configuredServer();
    return { server, origin: server.origin, key: keyOf(link), secret };
  }

  const url = link.startsWith("/") ? undefined : webUrl(await withScheme(link));
  const key = url && keyInLink(url.pathname + url.search);
  if (!url || !key)
    throw new Failure("input", `"${link}" is not a paste's link or key, nor a short link.`);
  const fileName = /^\/raw\/\w+\/([^/]+)$/.exec(url.pathname)?.[1];
  const { origin } = url;
  return {
    server: await serverBehind(origin),
    origin,
    key,
    secret,
    fileName: fileName && unescape(fileName),
  };
}
