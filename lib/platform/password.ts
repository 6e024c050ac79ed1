import { hash, verify } from "@node-rs/argon2";

// Keyboards type an accent as one character or as two.
const normalise = (password: string): string => password.normalize("NFC");

export const hashPassword = (password: string): Promise<string> => hash(normalise(password));

export async function passwordMatches(attempt: string, passwordHash: string): Promise<boolean> {
  // HTTP trims header values, so a password that was set in one has lost its outer spaces.
  for (const candidate of new Set([attempt, attempt.trim()])) {
    if (await verify(passwordHash, normalise(candidate))) return true;
  }
  return false;
}
