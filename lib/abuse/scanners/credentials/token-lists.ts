import { distinct, gravest, type Sighting } from "@/lib/abuse/scanners/sighting";
import type { FoundSecret } from "@/lib/text/secrets/find-secrets";
import { NAMED_KIND } from "@/lib/text/secrets/named-secrets";

const TO_REVIEW = 10;
/** A shorter named value is a password, and lists of those are judged by their rows. */
const SHORTEST_NAMED = 16;

/** Mixed case sets a secret apart from a hash or a request's id. */
const OTHER_HALF = /(?<![\w+/-])(?=[\w+/-]*[a-z])(?=[\w+/-]*[A-Z])[\w+/-]{30,64}(?![\w+/-])/;
const OTHER_HALF_WITHIN = 120;

/** Some tokens only name a key. The secret that follows has no prefix, but is part of the list. */
function lengthWithOtherHalves(text: string, tokens: FoundSecret[]): number {
  return tokens.reduce((sum, { start, end }, index) => {
    const limit = Math.min(end + OTHER_HALF_WITHIN, tokens[index + 1]?.start ?? end);
    return sum + end - start + (OTHER_HALF.exec(text.slice(end, limit))?.[0].length ?? 0);
  }, 0);
}

/** A leaked settings file has one token of each kind. A list for sale has many of one. */
export function findTokenList(text: string, tokens: FoundSecret[]): Sighting | undefined {
  const kinds = new Set(tokens.map(({ kind }) => kind));
  return gravest(
    [...kinds].map((kind) => {
      const alike = tokens.filter(
        (token) =>
          token.kind === kind && (kind !== NAMED_KIND || token.end - token.start >= SHORTEST_NAMED),
      );
      const count = distinct(alike, ({ start, end }) => text.slice(start, end));
      if (count < TO_REVIEW) return undefined;

      const length = lengthWithOtherHalves(text, alike);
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
