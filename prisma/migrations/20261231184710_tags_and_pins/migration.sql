-- AlterTable
ALTER TABLE "Paste" ADD COLUMN     "pinned" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "tags" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateIndex
CREATE INDEX "Paste_pinned_idx" ON "Paste"("ownerId", "createdAt", "key") WHERE ("pinned" = true);
