-- CreateEnum
CREATE TYPE "Period" AS ENUM ('minute', 'hour', 'day');

-- CreateTable
CREATE TABLE "ShortCode" (
    "folded" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "checkedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ShortCode_pkey" PRIMARY KEY ("folded")
);

-- CreateTable
CREATE TABLE "VisitTally" (
    "pasteKey" TEXT NOT NULL,
    "visits" BIGINT NOT NULL,
    "bots" BIGINT NOT NULL,
    "visitors" BYTEA NOT NULL,
    "countries" JSONB NOT NULL,
    "referrers" JSONB NOT NULL,

    CONSTRAINT "VisitTally_pkey" PRIMARY KEY ("pasteKey")
);

-- CreateTable
CREATE TABLE "VisitCount" (
    "pasteKey" TEXT NOT NULL,
    "period" "Period" NOT NULL,
    "start" TIMESTAMPTZ(3) NOT NULL,
    "visits" INTEGER NOT NULL,
    "bots" INTEGER NOT NULL,

    CONSTRAINT "VisitCount_pkey" PRIMARY KEY ("pasteKey","period","start")
);

-- CreateTable
CREATE TABLE "VisitBatch" (
    "id" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "VisitBatch_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "VisitCount_period_start_idx" ON "VisitCount"("period", "start");

-- CreateIndex
CREATE INDEX "VisitBatch_at_idx" ON "VisitBatch"("at");

-- AddForeignKey
ALTER TABLE "VisitTally" ADD CONSTRAINT "VisitTally_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "VisitCount" ADD CONSTRAINT "VisitCount_pasteKey_fkey" FOREIGN KEY ("pasteKey") REFERENCES "Paste"("key") ON DELETE CASCADE ON UPDATE CASCADE;
