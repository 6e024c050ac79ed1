import type { PasteDetails } from "./details";
import { listRevisions, openRevision } from "./history";
import { type Cursor, listOwnPastes } from "./list";
import { distinctFileNames, portableFileName } from "./names";
import { pagePath } from "./paths";

const PAGE_SIZE = 100;

export type ArchiveEntry = { name: string; input: Uint8Array | string; lastModified: Date };

async function* everyPaste(ownerId: string, links = false): AsyncGenerator<PasteDetails> {
  let after: Cursor | undefined;
  do {
    const page = await listOwnPastes(ownerId, { links, after, limit: PAGE_SIZE });
    yield* page.pastes;
    after = page.next ?? undefined;
  } while (after);
}

/** Keys differ by case alone and some disks do not, so the time keeps two folders apart. */
const folderOf = ({ createdAt, key }: PasteDetails): string =>
  `${createdAt.toISOString().replace(/[:.]/g, "-")}-${key}`;

const describe = (paste: PasteDetails): object => ({
  paste_id: paste.key,
  title: paste.title,
  visibility: paste.visibility,
  hidden: paste.hidden,
  burn_after_reading: paste.burnAfterReading,
  password_protected: paste.hasPassword,
  created_at: paste.createdAt,
  expires_at: paste.expiresAt,
  revision: paste.revision,
});

/** Yields the files of every revision, and returns their description. What vanishes meanwhile is left out. */
async function* revisionFiles(
  paste: PasteDetails,
  ownerId: string,
): AsyncGenerator<ArchiveEntry, object[]> {
  const revisions = await listRevisions(paste.key, ownerId);
  const described = [];
  for (const { number, createdAt } of "refused" in revisions ? [] : revisions) {
    const opened = await openRevision(paste.key, number, ownerId);
    if ("refused" in opened) continue;
    const names = distinctFileNames(opened.map(({ name }) => name && portableFileName(name)));
    const files = [];
    for (const [position, { name, language, charset, size, bytes }] of opened.entries()) {
      const path = `${folderOf(paste)}/${number}/${names[position] ?? "paste.txt"}`;
      yield { name: path, input: bytes, lastModified: createdAt };
      files.push({ path, name, language, charset, size });
    }
    described.push({ number, created_at: createdAt, files });
  }
  return described;
}

/** All that a member has pasted, and an index of it. One revision's text is held at a time. */
export async function* archiveOf(ownerId: string): AsyncGenerator<ArchiveEntry> {
  const lastModified = new Date();
  const index = [];
  for await (const paste of everyPaste(ownerId)) {
    const revisions = yield* revisionFiles(paste, ownerId);
    if (revisions.length > 0) index.push(JSON.stringify({ ...describe(paste), revisions }));
  }
  yield { name: "index.json", input: `[\n${index.join(",\n")}\n]\n`, lastModified };

  const links = [];
  for await (const { key, title, createdAt, expiresAt } of everyPaste(ownerId, true)) {
    links.push({ path: pagePath(key), url: title, created_at: createdAt, expires_at: expiresAt });
  }
  if (links.length > 0)
    yield { name: "links.json", input: `${JSON.stringify(links, null, 2)}\n`, lastModified };
}
