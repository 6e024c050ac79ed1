/**
 * What lines of one language look like. A pattern is tried at the start of a line that has been
 * trimmed, with single spaces. To keep the cost linear, no two repeats may compete for a character,
 * and `.*` is followed only by fixed text.
 */
export type Signs = {
  /** Lines that few other languages have. */
  telling: RegExp[];
  /** Lines that fit, but are common elsewhere too. */
  fitting: RegExp[];
};
