-- CreateEnum
CREATE TYPE "Visibility" AS ENUM ('public', 'unlisted', 'private');

-- CreateEnum
CREATE TYPE "PasteState" AS ENUM ('live', 'burned', 'hidden');

-- CreateEnum
CREATE TYPE "CleanupKind" AS ENUM ('object', 'cacheTag');

-- CreateTable
CREATE TABLE "Site" (
    "id" INTEGER NOT NULL,
    "keyring" BYTEA NOT NULL,
    "storeMarked" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Site_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "User" (
    "id" UUID NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Paste" (
    "key" TEXT NOT NULL,
    "ownerId" UUID,
    "visibility" "Visibility" NOT NULL,
    "state" "PasteState" NOT NULL DEFAULT 'live',
    "title" TEXT,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "burnAfterReading" BOOLEAN NOT NULL,
    "passwordHash" TEXT,
    "deleteTokenHash" BYTEA NOT NULL,
    "wrappedKey" BYTEA,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3),

    CONSTRAINT "Paste_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Revision" (
    "pasteKey" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "scanDueAt" TIMESTAMPTZ(3),

    CONSTRAINT "Revision_pkey" PRIMARY KEY ("pasteKey","number")
);

-- CreateTable
CREATE TABLE "PasteFile" (
    "pasteKey" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "position" SMALLINT NOT NULL,
    "name" TEXT,
    "language" TEXT,
    "charset" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "objectId" UUID NOT NULL,

    CONSTRAINT "PasteFile_pkey" PRIMARY KEY ("pasteKey","revision","position")
);

-- CreateTable
CREATE TABLE "Cleanup" (
    "id" BIGSERIAL NOT NULL,
    "kind" "CleanupKind" NOT NULL,
    "target" TEXT NOT NULL,
    "dueAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Cleanup_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Paste_expiresAt_idx" ON "Paste"("expiresAt");

-- CreateIndex
CREATE INDEX "Paste_ownerId_createdAt_key_idx" ON "Paste"("ownerId", "createdAt", "key");

-- CreateIndex
CREATE INDEX "Revision_scanDueAt_idx" ON "Revision"("scanDueAt");

-- CreateIndex
CREATE INDEX "Cleanup_dueAt_idx" ON "Cleanup"("dueAt");

-- AddForeignKey
ALTER TABLE "Paste" ADD CONSTRAINT "Paste_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Revision" ADD CONSTRAINT "Revision_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PasteFile" ADD CONSTRAINT "PasteFile_pasteKey_revision_fkey" FOREIGN KEY ("pasteKey", "revision") REFERENCES "Revision"("pasteKey", "number") ON DELETE CASCADE ON UPDATE CASCADE;
