-- AlterTable
ALTER TABLE "Cleanup" ADD COLUMN     "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

-- CreateIndex
CREATE INDEX "Cleanup_kind_createdAt_idx" ON "Cleanup"("kind", "createdAt");
