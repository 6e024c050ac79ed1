-- AlterTable
ALTER TABLE "Report" ADD COLUMN     "sealedSecret" BYTEA;

-- CreateIndex
CREATE INDEX "Report_secret_idx" ON "Report"("pasteKey") WHERE ("sealedSecret" IS NOT NULL);
