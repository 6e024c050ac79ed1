-- DropIndex
DROP INDEX "Report_pasteKey_reporterHash_key";

-- AlterTable
ALTER TABLE "AuditEntry" ADD COLUMN     "message" TEXT,
ADD COLUMN     "pasteKey" TEXT,
ADD COLUMN     "reason" TEXT,
ADD COLUMN     "revision" INTEGER;

-- AlterTable
ALTER TABLE "Report" ADD COLUMN     "repeat" SMALLINT NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Deletion" (
    "pasteKey" TEXT NOT NULL,
    "ownerId" UUID,
    "deleteTokenHash" BYTEA NOT NULL,
    "reason" TEXT NOT NULL,
    "madeAt" TIMESTAMPTZ(3) NOT NULL,
    "deletedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Deletion_pkey" PRIMARY KEY ("pasteKey")
);

-- CreateIndex
CREATE INDEX "Deletion_owned_idx" ON "Deletion"("ownerId", "deletedAt") WHERE ("ownerId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Deletion_deletedAt_idx" ON "Deletion"("deletedAt");

-- CreateIndex
CREATE INDEX "AuditEntry_story_idx" ON "AuditEntry"("pasteKey", "id") WHERE ("pasteKey" IS NOT NULL);

-- CreateIndex
CREATE INDEX "AuditEntry_worded_idx" ON "AuditEntry"("at") WHERE ("message" IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "Report_pasteKey_reporterHash_repeat_key" ON "Report"("pasteKey", "reporterHash", "repeat");

UPDATE "AuditEntry" SET "pasteKey" = subject WHERE action IN ('hide', 'restore', 'delete', 'look');

UPDATE "AuditEntry" SET "pasteKey" = substr(subject, length('the source of ') + 1) WHERE action = 'ban address';

-- A moderator can now keep this reason, so it must stay true after they have looked.
UPDATE "Paste" SET "hiddenReason" = 'Several readers reported it.' WHERE "hiddenBy" = 'reports';

-- What is said of a paste so far joins the log, where a restore leaves it.
INSERT INTO "AuditEntry" (at, "by", action, subject, "pasteKey", revision, reason, message)
SELECT at, "by", action, key, key, said.revision, reason, message FROM (
  SELECT "pasteKey", "createdAt", 'reader', 'report', NULL::int, reason::text, nullif(details, '') FROM "Report"
  UNION ALL
  -- An appeal's own time was not kept, but it came after the hiding.
  SELECT "pasteKey", greatest("openedAt", (SELECT max(at) FROM "AuditEntry" WHERE "pasteKey" = c."pasteKey" AND action = 'hide')),
    'author', 'appeal', NULL, NULL, appeal FROM "Case" c WHERE appeal IS NOT NULL
  UNION ALL
  SELECT f."pasteKey", "createdAt", 'scanner', 'flag', revision, reason || chr(10) || evidence, NULL
  FROM "Finding" f JOIN "Revision" r ON r."pasteKey" = f."pasteKey" AND number = revision
) said(key, at, "by", action, revision, reason, message) JOIN "Paste" USING (key)
WHERE visibility <> 'private' ORDER BY at;
