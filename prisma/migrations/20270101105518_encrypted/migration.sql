-- AlterTable
ALTER TABLE "Paste" ADD COLUMN     "keyProofHash" BYTEA;
