import { distinct, gravest, type Sighting } from "@/lib/abuse/scanners/sighting";
import type { FoundSecret } from "@/lib/abuse/secrets/find-secrets";

const TO_REVIEW = 10;

/** A leaked settings file has one token of each kind. A list for sale has many of one. */
export function findTokenList(text: string, tokens: FoundSecret[]): Sighting | undefined {
  const kinds = new Set(tokens.map(({ kind }) => kind));
  return gravest(
    [...kinds].map((kind) => {
      const alike = tokens.filter((token) => token.kind === kind);
      const count = distinct(alike, ({ start, end }) => text.slice(start, end));
      if (count < TO_REVIEW) return undefined;

      const length = alike.reduce((sum, { start, end }) => sum + end - start, 0);
      const span = (alike.at(-1)?.end ?? 0) - (alike[0]?.start ?? 0);
      // A settings file's passwords share no issuer's prefix, and a log is mostly something else.
      const prefixes = distinct(alike, ({ start }) => text.slice(start, start + 3));
      return {
        verdict: prefixes <= count / 4 && length >= span / 2 ? "hide" : "review",
        what: `${count} tokens of one kind (${kind})`,
        offsets: alike.map(({ start }) => start),
      };
    }),
  );
}
