import { splitAtSecret } from "@/lib/encryption/link";
import { isLinkKey } from "@/lib/pastes/key";
import { Failure } from "./failure";
import { changeLink, createLink } from "./links-api";
import { jsonLine, print } from "./output";
import { configuredServer, noteLinkOrigin, requireToken } from "./servers";
import { type Target, targetOf } from "./target";
import { secondsOfFlag } from "./ttl-flag";

export type ShortenOptions = { alias?: string; ttl?: string; change?: string; json?: true };

async function shortLinkOf(link: string): Promise<Target> {
  const target = await targetOf(link);
  if (isLinkKey(target.key)) return target;
  throw new Failure("input", "--change takes a short link. To change a paste, run offcut edit.");
}

export async function shorten(given: string, options: ShortenOptions): Promise<void> {
  const { alias, ttl, change, json } = options;
  if (alias !== undefined && change !== undefined)
    throw new Failure("input", "--alias cannot go with --change: a link keeps its code.");
  // A browser carries the short link's fragment through the redirect, if the target has none.
  const { address: url, fragment } = splitAtSecret(given);
  const fields = { url, alias, ttl_seconds: secondsOfFlag(ttl) };
  const existing = change === undefined ? undefined : await shortLinkOf(change);
  const server = existing?.server ?? (await configuredServer());
  requireToken(server);

  const link = await (existing ? changeLink(existing, fields) : createLink(server, fields));
  // The link exists, so a read-only home must not cost it.
  await noteLinkOrigin(server, link.short_url).catch(() => {});
  const short_url = new URL(link.short_url + fragment).href;
  await print(json ? jsonLine({ ...link, short_url }) : `${short_url}\n`);
}
