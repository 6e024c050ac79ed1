import { createContext } from "react";
import { countOf } from "@/lib/text/count-of";
import type { Stretch } from "./invisible";

/** Whether the addresses in a text can be followed. */
export const WithLinks = createContext(true);

/** Quotes, escapes, what cannot be seen, and the punctuation of Chinese and Japanese all end an address. */
const ADDRESS =
  /\bhttps?:\/\/[\p{L}\p{N}[][^\s<>"'`\\{}|^…‘-‟«»\u3000-\u303F\uFF00-\uFFEF\p{C}\p{Default_Ignorable_Code_Point}]*/giu;

/** In `https://bank.example@evil.example` the name that a reader sees is not where it leads. */
const WITH_USER = /^\w+:\/\/[^/?#]*@/;

const VARIABLE = /\$[A-Z_]{2}/;

const OPENERS: Record<string, string> = { ")": "(", "]": "[" };

/** Without the punctuation of the sentence around it. Brackets that it opened itself are its own. */
function ownLength(address: string): number {
  const surplus = new Map(
    Object.entries(OPENERS).map(([closer, opener]) => [
      closer,
      countOf(closer, address) - countOf(opener, address),
    ]),
  );
  for (let length = address.length; ; length--) {
    const last = address.charAt(length - 1);
    const unopened = surplus.get(last) ?? 0;
    if (unopened > 0) surplus.set(last, unopened - 1);
    else if (!".,;:!?*".includes(last)) return length;
  }
}

/** The web addresses in a row. `isCut` says that its line goes on in another. */
export function linksIn(text: string, isCut: boolean): Stretch[] {
  if (!text.includes("://")) return [];
  return [...text.matchAll(ADDRESS)].flatMap(({ 0: address, index }) => {
    const after = text.charAt(index + address.length);
    const isPartial = after === "{" || after === "…" || (after === "" && isCut);
    if (isPartial || WITH_USER.test(address) || VARIABLE.test(address)) return [];
    return { start: index, end: index + ownLength(address) };
  });
}
