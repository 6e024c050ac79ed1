// How a link says that a reader has chosen another charset. The browser runs this too.
import { charsetOfLabel } from "@/lib/text/charset-names";

/** `charset` is for every file that offers the choice, and `F2-charset` for the second alone. */
export const charsetParameter = (index: number, fileCount: number): string =>
  fileCount > 1 ? `F${index + 1}-charset` : "charset";

export function chosenCharset(query: string, index: number, fileCount: number): string | undefined {
  const parameters = new URLSearchParams(query);
  const label = parameters.get(charsetParameter(index, fileCount)) ?? parameters.get("charset");
  return label ? charsetOfLabel(label) : undefined;
}

export const isCharsetParameter = (name: string): boolean => /^(F\d+-)?charset$/.test(name);

/** Only the charsets of a query, with its question mark, for a link to be passed on. */
export function charsetQuery(query: string): string {
  const chosen = [...new URLSearchParams(query)].filter(([name]) => isCharsetParameter(name));
  return chosen.length > 0 ? `?${new URLSearchParams(chosen).toString()}` : "";
}
