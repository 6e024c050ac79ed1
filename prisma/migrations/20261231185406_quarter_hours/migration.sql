-- AlterTable
ALTER TABLE "VisitCount" ADD COLUMN     "quarterBots" integer[],
ADD COLUMN     "quarterVisits" integer[];
