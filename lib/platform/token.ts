import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** 32 characters, 192 bits: too many to guess, so a fast hash is enough to store it under. */
export const newToken = (): string => randomBytes(24).toString("base64url");

export const hashToken = (token: string): Buffer<ArrayBuffer> =>
  createHash("sha256").update(token).digest();

export const tokenMatches = (token: string, hash: Uint8Array): boolean =>
  timingSafeEqual(hashToken(token), hash);
