-- CreateEnum
CREATE TYPE "TokenScope" AS ENUM ('all', 'create', 'read');

-- CreateEnum
CREATE TYPE "LoginState" AS ENUM ('waiting', 'approved', 'denied');

-- AlterTable
ALTER TABLE "ApiToken" ADD COLUMN     "scope" "TokenScope" NOT NULL DEFAULT 'all';

-- CreateTable
CREATE TABLE "DeviceLogin" (
    "deviceCodeHash" BYTEA NOT NULL,
    "userCodeHash" TEXT NOT NULL,
    "addressHash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "scope" "TokenScope" NOT NULL,
    "state" "LoginState" NOT NULL DEFAULT 'waiting',
    "answeredBy" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "DeviceLogin_pkey" PRIMARY KEY ("deviceCodeHash")
);

-- CreateIndex
CREATE UNIQUE INDEX "DeviceLogin_userCodeHash_key" ON "DeviceLogin"("userCodeHash");

-- CreateIndex
CREATE INDEX "DeviceLogin_expiresAt_idx" ON "DeviceLogin"("expiresAt");
