import { randomBytes, randomInt } from "node:crypto";

export const GUEST_MAX_BYTES = 524_288;

/** Text that stays too big for Redis when compressed, so reading it needs the object store. */
export function bulkyText(): string {
  return randomBytes(150_000).toString("base64");
}

/** A well-formed key that no paste has. */
export function unusedKey(): string {
  return `Zz${randomInt(10_000_000, 100_000_000)}`;
}

export function utf16(text: string): Buffer {
  return Buffer.from(`\uFEFF${text}`, "utf16le");
}

/** A one-pixel picture. */
export const png = Buffer.from(
  "89504e470d0a1a0a0000000d49484452000000010000000108000000003a7e9b55" +
    "0000000a49444154789c636000000002000148afa4710000000049454e44ae426082",
  "hex",
);

/** Only the detector can tell its charset. */
export const shiftJis = Buffer.from("82b182f182c982bf82cd", "hex");
