import type { Paste, PasteFile } from "@/lib/generated/prisma/client";
import { platform } from "@/lib/platform/platform";

export type FileRow = Pick<PasteFile, "name" | "language" | "charset" | "size" | "objectId">;

/** A paste with the files of its current revision, in order. */
export type PasteRow = Paste & { files: FileRow[] };

export type NewPasteRow = Omit<PasteRow, "state" | "revision">;

// These two are written in SQL because every view and every create waits for them: each is one
// statement, where Prisma's nested forms take several round trips.

export async function findPasteRow(key: string): Promise<PasteRow | undefined> {
  const [row] = await platform().db.$queryRaw<PasteRow[]>`
    SELECT p.*, (
      SELECT coalesce(json_agg(f ORDER BY f.position), '[]') FROM "PasteFile" f
      WHERE f."pasteKey" = p.key AND f.revision = p.revision
    ) AS files
    FROM "Paste" p WHERE p.key = ${key}`;
  return row;
}

/** Commits the paste with its first revision, due for scanning. False if the key is taken. */
export async function insertPasteRow(row: NewPasteRow): Promise<boolean> {
  const files = JSON.stringify(row.files.map((file, position) => ({ ...file, position })));
  const inserted = await platform().db.$executeRaw`
    WITH paste AS (
      INSERT INTO "Paste" (key, "ownerId", visibility, title, "burnAfterReading", "passwordHash",
        "deleteTokenHash", "wrappedKey", "createdAt", "expiresAt")
      VALUES (${row.key}, ${row.ownerId}::uuid, ${row.visibility}::"Visibility", ${row.title},
        ${row.burnAfterReading}, ${row.passwordHash}, ${row.deleteTokenHash}, ${row.wrappedKey},
        ${row.createdAt}, ${row.expiresAt})
      ON CONFLICT DO NOTHING
      RETURNING key, revision, "createdAt"
    ), revision AS (
      INSERT INTO "Revision" ("pasteKey", number, "createdAt", "scanDueAt")
      SELECT key, revision, "createdAt", "createdAt" FROM paste
    )
    INSERT INTO "PasteFile" ("pasteKey", revision, position, name, language, charset, size, "objectId")
    SELECT paste.key, paste.revision, f.position, f.name, f.language, f.charset, f.size, f."objectId"
    FROM paste, json_populate_recordset(NULL::"PasteFile", ${files}::text::json) f`;
  return inserted > 0;
}
