-- A large site can build these indexes beforehand, without a lock. See docs/operating.md.

-- DropIndex
DROP INDEX "Paste_expiresAt_idx";

-- DropIndex
DROP INDEX "Paste_listedAt_idx";

-- DropIndex
DROP INDEX "Paste_ownerId_createdAt_key_idx";

-- DropIndex
DROP INDEX "Report_createdAt_idx";

-- DropIndex
DROP INDEX "Revision_scanDueAt_idx";

-- CreateIndex
CREATE INDEX IF NOT EXISTS "Paste_expiring_idx" ON "Paste"("expiresAt") WHERE ("expiresAt" IS NOT NULL);

-- CreateIndex
CREATE INDEX IF NOT EXISTS "Paste_owned_idx" ON "Paste"("ownerId", "createdAt", "key") WHERE ("ownerId" IS NOT NULL);

-- CreateIndex
CREATE INDEX IF NOT EXISTS "Paste_links_idx" ON "Paste"("ownerId", "createdAt", "key") WHERE (starts_with(key, 's/'::text));

-- CreateIndex
CREATE INDEX IF NOT EXISTS "Paste_listed_idx" ON "Paste"("listedAt") WHERE ("listedAt" IS NOT NULL);

-- CreateIndex
CREATE INDEX IF NOT EXISTS "Report_attributed_idx" ON "Report"("createdAt") WHERE ("reporterHash" IS NOT NULL);

-- CreateIndex
CREATE INDEX IF NOT EXISTS "Revision_unscanned_idx" ON "Revision"("scanDueAt") WHERE ("scanDueAt" IS NOT NULL);

-- New words wait in a list, which the create that fills it must merge. At 4 MB that took a second.
ALTER INDEX "SearchEntry_words_idx" SET (gin_pending_list_limit = 256);
