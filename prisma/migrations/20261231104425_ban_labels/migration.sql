-- AlterTable
ALTER TABLE "Restriction" ADD COLUMN     "createdBy" TEXT,
ADD COLUMN     "label" TEXT;

-- CreateTable
CREATE TABLE "AccountBan" (
    "userId" UUID NOT NULL,
    "label" TEXT,
    "createdBy" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "AccountBan_pkey" PRIMARY KEY ("userId")
);

-- AddForeignKey
ALTER TABLE "AccountBan" ADD CONSTRAINT "AccountBan_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The audit log knows who made the entries and bans that are there already.
UPDATE "Restriction" SET "createdBy" = latest."by"
FROM (
  SELECT DISTINCT ON (action, subject) action, subject, "by" FROM "AuditEntry"
  WHERE action LIKE 'block %' ORDER BY action, subject, id DESC
) latest
WHERE latest.action = 'block ' || kind::text AND latest.subject = value;

UPDATE "Restriction" SET "createdBy" = (
  SELECT "by" FROM "AuditEntry"
  WHERE action = 'ban address' AND at BETWEEN "createdAt" AND "createdAt" + interval '5 seconds'
  ORDER BY id LIMIT 1
) WHERE kind::text = 'address';

INSERT INTO "AccountBan" ("userId", "createdBy", "createdAt")
SELECT DISTINCT ON ("User".id) "User".id, "by", at
FROM "User" JOIN "AuditEntry" ON action = 'ban account' AND subject = email AND at >= "disabledAt"
ORDER BY "User".id, at DESC;
