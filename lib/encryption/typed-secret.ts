import { secretIn, withoutSecret } from "./link";
import { faultOf, IDENTITY_PREFIX } from "./secret";

/**
 * The secret in what someone pastes into a field: a link, a sentence with one, an identity, or the
 * secret alone. A mail or a terminal may have broken its line. It may still have a fault.
 */
export function typedSecret(typed: string): string | undefined {
  const text = typed.normalize("NFKC").replaceAll(/\p{Default_Ignorable_Code_Point}/gu, "");
  const joined = text.replaceAll(/\s/g, "");
  const bare = joined.toUpperCase().replace(IDENTITY_PREFIX, "");
  const found = [secretIn(joined), secretIn(text), /^\W*(?:K=)?(\w+)\W*$/.exec(bare)?.[1]];
  return found.find((secret) => !faultOf(secret)) ?? found.find((secret) => secret !== undefined);
}

/** For words about a paste, in which its secret may also stand alone. The checksum tells it from other words. */
export const withoutTypedSecret = (text: string): string =>
  withoutSecret(text).replace(/\b1[a-z\d]{58}\b/gi, (word) =>
    faultOf(word.toUpperCase()) ? word : "[key]",
  );
