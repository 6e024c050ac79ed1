-- AlterEnum
ALTER TYPE "CleanupKind" ADD VALUE 'cdnTag';

-- AlterTable
ALTER TABLE "Cleanup" ADD COLUMN     "endpoint" TEXT;

-- CreateTable
CREATE TABLE "CdnEndpoint" (
    "url" TEXT NOT NULL,
    "nextCallAt" TIMESTAMPTZ(3) NOT NULL,
    "failures" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "CdnEndpoint_pkey" PRIMARY KEY ("url")
);

-- CreateIndex
CREATE INDEX "Cleanup_endpoint_dueAt_idx" ON "Cleanup"("endpoint", "dueAt");
