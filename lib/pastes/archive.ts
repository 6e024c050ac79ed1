import { extensionOf } from "@/lib/text/picture-type";
import type { Member } from "@/lib/accounts/member";
import { namesOf } from "@/lib/accounts/names";
import { platform } from "@/lib/platform/platform";
import type { OwnDetails, PasteDetails } from "./details";
import { listRevisions, openRevision } from "./history";
import { type Cursor, listOwnPastes } from "./list";
import { runJson } from "./live/run";
import { distinctFileNames, portableFileName } from "./names";
import { optionsJson, ownerOptionsJson } from "./options";
import { pagePath } from "./paths";

const PAGE_SIZE = 100;

const DAMAGE_NOTICE =
  "These files are damaged on the server, and are not in this archive. All the others are.";

type ArchiveEntry = { name: string; input: Uint8Array | string; lastModified: Date };

async function* everyPaste(member: Member, links = false): AsyncGenerator<OwnDetails> {
  let after: Cursor | undefined;
  do {
    const page = await listOwnPastes(member, { links, after, limit: PAGE_SIZE });
    yield* page.pastes;
    after = page.next ?? undefined;
  } while (after);
}

/** Keys differ by case alone and some disks do not, so the time keeps two folders apart. */
const folderOf = ({ createdAt, key }: PasteDetails): string =>
  `${createdAt.toISOString().replace(/[:.]/g, "-")}-${key}`;

const describe = (paste: OwnDetails): object => ({
  paste_id: paste.key,
  ...optionsJson(paste),
  ...ownerOptionsJson(paste),
  hidden: paste.hidden,
  password_protected: paste.gate.locked,
  encrypted: paste.gate.encrypted ?? false,
  created_at: paste.createdAt,
  edited_at: paste.editedAt,
  expires_at: paste.expiresAt,
  revision: paste.revision,
  ...(paste.run && runJson(paste.run)),
});

/** Yields the files of every revision, and returns their description. What vanishes meanwhile is left out. */
async function* revisionFiles(
  paste: PasteDetails,
  member: Member,
  leftOut: string[],
): AsyncGenerator<ArchiveEntry, object[]> {
  const revisions = await listRevisions(paste.key, member);
  const described = [];
  for (const { number, createdAt } of "refused" in revisions ? [] : revisions) {
    const opened = await openRevision(paste.key, number, { member });
    if ("refused" in opened) continue;
    const names = distinctFileNames(opened.map(({ name }) => name && portableFileName(name)));
    const files = [];
    for (const [position, file] of opened.entries()) {
      const { name, language, charset, size, image, bytes, damaged } = file;
      const extension = paste.gate.encrypted ? "age" : extensionOf(image);
      const path = `${folderOf(paste)}/${number}/${names[position] ?? `paste.${extension}`}`;
      if (damaged) leftOut.push(`Paste ${paste.key}, revision ${number}: ${path}`);
      else yield { name: path, input: bytes, lastModified: createdAt };
      files.push({ ...(damaged ? { damaged } : { path }), name, language, charset, size, image });
    }
    described.push({ number, created_at: createdAt, files });
  }
  return described;
}

/** The most text that `archiveOf` holds at once. */
export async function largestRevisionBytes(ownerId: string): Promise<number> {
  const [largest] = await platform().db.$queryRaw<{ bytes: number }[]>`
    SELECT sum(size)::int AS bytes FROM "Paste" JOIN "PasteFile" f ON f."pasteKey" = key
    WHERE "ownerId" = ${ownerId}::uuid GROUP BY key, f.revision
    UNION ALL SELECT size FROM "Paste" JOIN "LiveFile" ON "pasteKey" = key
    WHERE "ownerId" = ${ownerId}::uuid ORDER BY 1 DESC LIMIT 1`;
  return largest?.bytes ?? 0;
}

/** All that a member has pasted, and an index of it. One revision's text is held at a time. */
export async function* archiveOf(member: Member): AsyncGenerator<ArchiveEntry> {
  const lastModified = new Date();
  const index = [];
  const leftOut: string[] = [];
  for await (const paste of everyPaste(member)) {
    const revisions = yield* revisionFiles(paste, member, leftOut);
    if (revisions.length > 0) index.push(JSON.stringify({ ...describe(paste), revisions }));
  }
  yield { name: "index.json", input: `[\n${index.join(",\n")}\n]\n`, lastModified };
  if (leftOut.length > 0)
    yield {
      name: "DAMAGED.txt",
      input: `${DAMAGE_NOTICE}\n\n${leftOut.join("\n")}\n`,
      lastModified,
    };

  const { name, providerName } = (await namesOf(member.id)) ?? {};
  if (name ?? providerName) {
    const input = `${JSON.stringify({ name, provider_name: providerName }, null, 2)}\n`;
    yield { name: "account.json", input, lastModified };
  }

  const links = [];
  for await (const { key, title, createdAt, expiresAt } of everyPaste(member, true)) {
    links.push({ path: pagePath(key), url: title, created_at: createdAt, expires_at: expiresAt });
  }
  if (links.length > 0)
    yield { name: "links.json", input: `${JSON.stringify(links, null, 2)}\n`, lastModified };
}
