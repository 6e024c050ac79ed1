import { domainToASCII } from "node:url";

const TYPED_NAME = /^[\p{L}\p{M}\p{N}.-]+$/u;

/** In lower case and in ASCII, as addresses are stored. Empty if it is no domain's name. */
export const asciiDomain = (typed: string): string =>
  TYPED_NAME.test(typed) ? domainToASCII(typed) : "";
