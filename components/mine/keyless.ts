// A link to an encrypted paste is a natural thing to search for, and its secret must not be sent.
import { secretIn, withoutSecret } from "@/lib/encryption/link";

/** A link with a secret, or with the start of one, becomes the key of its paste, which a search finds. */
export const keylessQuery = (typed: string): string =>
  typed.replace(/\S+/g, (word) => {
    const key = /\/(\w+)[^/]*$/.exec(word.split(/#|%23/, 1).join())?.[1];
    return key && secretIn(word) !== undefined ? key : withoutSecret(word);
  });

/** For the box while no script runs, and the browser would send all of it. */
export const KEYLESS_FIELD = {
  pattern: "(?!.*[#&]k=).*",
  title: "Leave out an encrypted link’s key, from “#k=” on.",
};
