import { unescape } from "node:querystring";
import { isKey, keyOf } from "@/lib/pastes/key";
import { keyInLink } from "@/lib/pastes/key-in-link";
import { Failure } from "./failure";
import { configuredOrigin, configuredServer, type Server, serverBehind, webUrl } from "./servers";

/** A paste, and where to ask for it. A raw link also names one of its files. */
export type Target = { server: Server; key: string; fileName?: string };

async function withScheme(link: string): Promise<string> {
  if (link.includes("://")) return link;
  const { protocol, host } = new URL(await configuredOrigin());
  return `${link.startsWith(`${host}/`) ? protocol : "https:"}//${link}`;
}

export async function targetOf(argument: string): Promise<Target> {
  const link = argument.trim();
  if (isKey(keyOf(link))) return { server: await configuredServer(), key: keyOf(link) };

  const url = link.startsWith("/") ? undefined : webUrl(await withScheme(link));
  const key = url && keyInLink(url.pathname);
  if (!url || !key) throw new Failure("input", `"${link}" is not a paste's link or key.`);
  const fileName = /^\/raw\/\w+\/([^/]+)$/.exec(url.pathname)?.[1];
  return { server: await serverBehind(url.origin), key, fileName: fileName && unescape(fileName) };
}
