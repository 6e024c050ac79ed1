ALTER TYPE "LinkPurpose" ADD VALUE 'signUp';

ALTER TABLE "AccountLink" ADD COLUMN "email" TEXT;

ALTER TABLE "User"
  ADD COLUMN "invited" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "vouchedByAdmin" BOOLEAN NOT NULL DEFAULT false;

UPDATE "User" u SET "invited" = true, "vouchedByAdmin" = true
WHERE "passwordHash" IS NULL AND NOT EXISTS (SELECT FROM "ProviderAccount" WHERE "userId" = u.id);

-- An entry that is older than the account speaks of an earlier one at that address.
UPDATE "User" u SET "vouchedByAdmin" = true FROM "AuditEntry" a
WHERE a."subject" = u."email" AND a."at" >= u."createdAt" AND a."action" ~ '^(add|invite) as ';

UPDATE "User" SET "vouchedByAdmin" = true WHERE "plan" = 'admin';
