import { listEntries, readEntry, removeEntry, writeEntry } from "./config-folder";
import type { Created } from "./pastes-api";
import type { Server } from "./servers";
import type { Target } from "./target";

const FOLDER = "delete-tokens";

type Entry = { origin: string; linkOrigin: string; token: string };

type Remembered = { issuer: Server; forget: () => Promise<void> };

/** Gives the names that are left. Each is `KEY,ORIGIN,EXPIRY`, so no entry has to be read. */
async function pruneExpired(): Promise<string[]> {
  const live: string[] = [];
  for (const name of await listEntries(FOLDER)) {
    const expiry = /,(\d+|never)$/.exec(name)?.[1];
    if (Number(expiry) <= Date.now()) await removeEntry(`${FOLDER}/${name}`);
    else if (expiry) live.push(name);
  }
  return live;
}

export async function rememberDeleteToken({ origin }: Server, paste: Created): Promise<void> {
  await pruneExpired();
  const expiry = paste.expires_at ? Date.parse(paste.expires_at) : "never";
  const entry: Entry = { origin, linkOrigin: new URL(paste.url).origin, token: paste.delete_token };
  await writeEntry(
    `${FOLDER}/${paste.paste_id},${encodeURIComponent(origin)},${expiry}`,
    JSON.stringify(entry),
  );
}

export async function recallDeleteToken({ server, key }: Target): Promise<Remembered | undefined> {
  let byLink: Remembered | undefined;
  for (const name of (await pruneExpired()).filter((each) => each.startsWith(`${key},`))) {
    const file = `${FOLDER}/${name}`;
    const text = await readEntry(file);
    if (!text) continue;
    const { origin, linkOrigin, token } = JSON.parse(text) as Entry;
    const remembered = { issuer: { origin, token }, forget: () => removeEntry(file) };
    if (origin === server.origin) return remembered;
    if (linkOrigin === server.origin) byLink = remembered;
  }
  return byLink;
}
