-- CreateEnum
CREATE TYPE "Hider" AS ENUM ('scanner', 'reports', 'moderator');

-- CreateEnum
CREATE TYPE "ReportReason" AS ENUM ('spam', 'malware', 'personal_data', 'credentials', 'other');

-- CreateEnum
CREATE TYPE "RestrictionKind" AS ENUM ('word', 'domain', 'hash', 'address', 'guestPause');

-- CreateEnum
CREATE TYPE "NoticeChannel" AS ENUM ('webhook', 'mail');

-- AlterTable
ALTER TABLE "Paste" ADD COLUMN     "hiddenBy" "Hider",
ADD COLUMN     "hiddenReason" TEXT,
ADD COLUMN     "listedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Revision" ADD COLUMN     "clearedAt" TIMESTAMPTZ(3),
ADD COLUMN     "secrets" JSONB;

-- CreateTable
CREATE TABLE "PasteOrigin" (
    "pasteKey" TEXT NOT NULL,
    "addressHash" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PasteOrigin_pkey" PRIMARY KEY ("pasteKey")
);

-- CreateTable
CREATE TABLE "ScanTask" (
    "pasteKey" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "scanner" TEXT NOT NULL,
    "dueAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ScanTask_pkey" PRIMARY KEY ("pasteKey","revision","scanner")
);

-- CreateTable
CREATE TABLE "Finding" (
    "pasteKey" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "scanner" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "evidence" TEXT NOT NULL,

    CONSTRAINT "Finding_pkey" PRIMARY KEY ("pasteKey","revision","scanner","reason")
);

-- CreateTable
CREATE TABLE "Report" (
    "id" BIGSERIAL NOT NULL,
    "pasteKey" TEXT NOT NULL,
    "reporterHash" TEXT,
    "reason" "ReportReason" NOT NULL,
    "details" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Case" (
    "pasteKey" TEXT NOT NULL,
    "openedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "remindAt" TIMESTAMPTZ(3),
    "appeal" TEXT,

    CONSTRAINT "Case_pkey" PRIMARY KEY ("pasteKey")
);

-- CreateTable
CREATE TABLE "Restriction" (
    "kind" "RestrictionKind" NOT NULL,
    "value" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Restriction_pkey" PRIMARY KEY ("kind","value")
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "by" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "subject" TEXT NOT NULL,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Notice" (
    "id" UUID NOT NULL,
    "channel" "NoticeChannel" NOT NULL,
    "content" JSONB NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Notice_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "PasteOrigin_addressHash_idx" ON "PasteOrigin"("addressHash");

-- CreateIndex
CREATE INDEX "PasteOrigin_createdAt_idx" ON "PasteOrigin"("createdAt");

-- CreateIndex
CREATE INDEX "ScanTask_scanner_dueAt_idx" ON "ScanTask"("scanner", "dueAt");

-- CreateIndex
CREATE INDEX "Report_createdAt_idx" ON "Report"("createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Report_pasteKey_reporterHash_key" ON "Report"("pasteKey", "reporterHash");

-- CreateIndex
CREATE INDEX "Case_openedAt_idx" ON "Case"("openedAt");

-- CreateIndex
CREATE INDEX "Case_remindAt_idx" ON "Case"("remindAt");

-- CreateIndex
CREATE INDEX "Notice_dueAt_idx" ON "Notice"("dueAt");

-- CreateIndex
CREATE INDEX "Paste_listedAt_idx" ON "Paste"("listedAt");

-- AddForeignKey
ALTER TABLE "PasteOrigin" ADD CONSTRAINT "PasteOrigin_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScanTask" ADD CONSTRAINT "ScanTask_pasteKey_revision_fkey" FOREIGN KEY ("pasteKey", "revision") REFERENCES "Revision"("pasteKey", "number") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Finding" ADD CONSTRAINT "Finding_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Case" ADD CONSTRAINT "Case_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE ON UPDATE CASCADE;
