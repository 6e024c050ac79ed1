import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { bech32 } from "@scure/base";

/** A secret is an age identity without this. */
export const IDENTITY_PREFIX = "AGE-SECRET-KEY-";

const SECRET_LENGTH = 59;

export type SecretFault = "missing" | "cut" | "mistyped";

export const FAULT_WORDS: Record<SecretFault, string> = {
  missing: "This paste is encrypted, and the link lacks its key, which follows “#k=”.",
  cut: `The key at the end of this link is cut short. It should have ${SECRET_LENGTH} characters.`,
  mistyped: "The key at the end of this link is mistyped.",
};

export const WRONG_SECRET = "The key at the end of this link does not open this paste.";

/** An identity ends in a checksum, so a slip shows without asking the site. */
export function faultOf(secret: string | undefined): SecretFault | undefined {
  if (secret === undefined) return "missing";
  if (secret.length < SECRET_LENGTH) return "cut";
  return secret.length === SECRET_LENGTH && bech32.decodeUnsafe(IDENTITY_PREFIX + secret)
    ? undefined
    : "mistyped";
}

/**
 * Shows the site that someone has the secret. The public key would do too, but whoever has that
 * can encrypt another text for the same link.
 */
export const proofOf = (secret: string): string => bytesToHex(sha256(utf8ToBytes(secret)));
