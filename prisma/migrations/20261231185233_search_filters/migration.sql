DROP INDEX "SearchEntry_words_idx";

-- The table is written anew without its words, which frees their space at once. Every entry is then
-- due, and searches open the pastes themselves until the `index` job has reached them.
ALTER TABLE "SearchEntry" ALTER COLUMN "words" TYPE BIGINT[] USING NULL,
ADD COLUMN "dueAt" TIMESTAMPTZ(3) DEFAULT CURRENT_TIMESTAMP,
ADD COLUMN "revision" INTEGER,
ADD COLUMN "filter" BYTEA,
ADD COLUMN "firstLine" BYTEA;

-- A search tests thousands of filters, so they stay in their rows where they fit.
ALTER TABLE "SearchEntry" ALTER COLUMN "filter" SET STORAGE MAIN, ALTER COLUMN "firstLine" SET STORAGE MAIN;

CREATE INDEX "SearchEntry_due_idx" ON "SearchEntry"("dueAt") WHERE ("dueAt" IS NOT NULL);
