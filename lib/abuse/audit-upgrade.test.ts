import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { knownMigrations, migrate } from "@/lib/platform/database/migrate";
import { createLog } from "@/lib/platform/log";
import { readSettings } from "@/lib/platform/settings";
import { openDatabase } from "@/lib/platform/start";

test("an upgrade puts what was said of each shared paste into its story", async () => {
  const settings = readSettings({ DATA_DIR: mkdtempSync(path.join(tmpdir(), "offcut-")) });
  const { db, inSession, close } = await openDatabase(settings, process.cwd(), createLog(settings));
  onTestFinished(() => close().then(() => rmSync(settings.DATA_DIR, { recursive: true })));
  const known = await knownMigrations(".");
  const earlier = known.slice(
    0,
    known.findIndex((name) => name.endsWith("_case_stories")),
  );

  await inSession(async (session) => {
    await migrate(session, ".", earlier);
    await session.runScript(`
      INSERT INTO "Paste" (key, visibility, state, "burnAfterReading", "deleteTokenHash", "createdAt", "hiddenBy", "hiddenReason")
      SELECT key, visibility::"Visibility", 'hidden', false, '', now(), 'reports', 'Until a moderator has looked.'
      FROM (VALUES ('a', 'public'), ('b', 'private')) given(key, visibility);
      INSERT INTO "Revision" SELECT key, 1, '2026-01-01' FROM "Paste";
      INSERT INTO "Finding" SELECT key, 1, 'link_spam', 'Many links.', 'File 1' FROM "Paste";
      INSERT INTO "Report" ("pasteKey", reason, details, "createdAt") SELECT key, 'spam', 'Pills', '2026-01-02' FROM "Paste";
      INSERT INTO "Case" ("pasteKey", "openedAt", appeal) SELECT key, '2026-01-01', 'Homework' FROM "Paste";
      INSERT INTO "AuditEntry" (at, "by", action, subject) VALUES
        ('2026-01-03', 'reports', 'hide', 'a'), ('2026-01-05', 'admin', 'ban address', 'the source of a'),
        ('2026-01-06', 'admin', 'block word', 'a')`);
    await migrate(session, ".");
  });

  expect(await db.auditEntry.findMany({ orderBy: [{ at: "asc" }, { id: "asc" }] })).toMatchObject([
    { pasteKey: "a", action: "flag", reason: "Many links.\nFile 1" },
    { pasteKey: "a", action: "report", reason: "spam", message: "Pills" },
    { pasteKey: "a", action: "hide" },
    { pasteKey: "a", action: "appeal", message: "Homework" },
    { pasteKey: "a", action: "ban address" },
    { pasteKey: null, action: "block word" },
  ]);
  expect(await db.paste.findUnique({ where: { key: "a" } })).toMatchObject({
    hiddenReason: "Several readers reported it.",
  });
});
