import { offsetOf, type Span } from "./span";

export const LINE_END = /[\r\n]/;
/** Not `\s`: an attachment is read byte by byte, and one byte of "à" is a no-break space. */
export const WORD_END = /[^!-\uFFFF]/;

const OPENING_QUOTE = /^(?:[bru@$NL]{0,2})(\\{0,3}(?:"""|'''|["'`])|&quot;|[“‘])/;

/** A quote that is escaped, doubled or inside a word is part of the value. */
const closedBy = (quote: string): RegExp =>
  new RegExp(String.raw`(?<![\\${quote}])(?:${quote}(?![\w${quote}]|\\${quote}))|[\r\n]`);
const CLOSING_QUOTES: Record<string, RegExp> = {
  '"': closedBy('"'),
  "'": closedBy("'"),
  "`": closedBy("`"),
  '"""': /"""/,
  "'''": /'''/,
  "&quot;": /&quot;|[\r\n]/,
  "“": /[”\r\n]/,
  "‘": /[’\r\n]/,
};
const ESCAPED_CLOSING_QUOTE = /\\+["'`](?!\w)|[\r\n]/;

export const closingOf = (quote: string): RegExp => CLOSING_QUOTES[quote] ?? ESCAPED_CLOSING_QUOTE;

/** The next piece of a string that is wrapped, or written as several that are joined. */
const NEXT_PIECE =
  /^(?:\\?\r?\n[ \t]{0,80}(?=[\w+/=-]{1,200}\\?(?:["'`]|\r?\n[ \t]{0,80}[\w+/=-]{16}))|["'](?:\s{0,80}[+.]|[ \\]{0,3}\r?\n)\s{0,80}["'](?=[^\s"']{8,200}["'](?! ?[:=])))/;

const OPENING_LIST = /^\[\s{0,80}(["'])/;
const NEXT_ITEM = /^["'],\s{0,80}["']/;

function quoted(text: string, start: number, quote: string, goesOn: RegExp): Span {
  const closing = closingOf(quote);
  if (text.startsWith(quote, start)) return { start, end: start };
  let end = offsetOf(closing, text, start);
  for (let next; (next = goesOn.exec(text.slice(end)));)
    end = offsetOf(closing, text, end + next[0].length);
  return { start, end };
}

/** YAML's `|` and `>`: every line that is indented as far as the first. */
const BLOCK = /^[|>][+-]?\r?\n( {1,80})/;

/** The value at the start of `text`. If it has no quotes, it runs to the first match of `bareEnd`. */
export function readValue(text: string, bareEnd: RegExp): Span {
  const [opening, quote] = OPENING_QUOTE.exec(text) ?? [];
  if (opening && quote) return quoted(text, opening.length, quote, NEXT_PIECE);
  const [list, itemQuote] = OPENING_LIST.exec(text) ?? [];
  if (list && itemQuote) return quoted(text, list.length, itemQuote, NEXT_ITEM);
  const [header, indent] = BLOCK.exec(text) ?? [];
  if (!header) return { start: 0, end: offsetOf(bareEnd, text) };
  const end = offsetOf(new RegExp(`\\r?\\n(?!${indent})`), text, header.length);
  return { start: header.length, end };
}
