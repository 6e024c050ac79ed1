// JSON.parse would round big numbers, drop repeated keys and rewrite escapes. This only moves the
// white space between tokens.

const CHARACTERS_PER_TASK = 64 * 1024;
/** Anything nested deeper stays on one line. */
const MAX_DEPTH = 40;

const SPACE = /[ \t\r\n]*/y;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
/** Bounded, so that a huge string neither fills the stack nor takes one long task. */
const STRING_PIECE = /(?:[ !#-[\]-\uFFFF]|\\["\\/bfnrt]|\\u[\dA-Fa-f]{4}){1,4096}/y;

type Expected = "value" | "key" | "colon" | "comma";

/** Yields the formatted text piece by piece, and returns whether it was all JSON. */
function* reindent(text: string): Generator<string, boolean> {
  const closers: string[] = [];
  let at = text.startsWith("\uFEFF") ? 1 : 0;
  let expected: Expected = "value";
  let justOpened = false;
  // Indentation could otherwise swell a hostile text forty times.
  let spacesLeft = 4 * text.length + 1_000_000;

  function take(pattern: RegExp): string {
    pattern.lastIndex = at;
    return pattern.test(text) ? text.slice(at, (at = pattern.lastIndex)) : "";
  }

  function newLine(depth: number): string {
    if (closers.length > MAX_DEPTH || spacesLeft <= 0) return "";
    spacesLeft -= 2 * depth;
    return `\n${"  ".repeat(depth)}`;
  }

  for (take(SPACE); at < text.length; take(SPACE)) {
    const next = text[at];
    const first: boolean = justOpened;
    justOpened = false;
    if (next === closers.at(-1) && (first || expected === "comma")) {
      yield (first ? "" : newLine(closers.length - 1)) + closers.pop();
      at++;
      expected = "comma";
      continue;
    }
    if (first) yield newLine(closers.length);

    if (expected === "comma") {
      if (text[at++] !== "," || closers.length === 0) return false;
      yield `,${newLine(closers.length)}`;
      expected = closers.at(-1) === "}" ? "key" : "value";
    } else if (expected === "colon") {
      if (text[at++] !== ":") return false;
      yield ": ";
      expected = "value";
    } else if (next === '"') {
      at++;
      yield '"';
      for (let piece = take(STRING_PIECE); piece; piece = take(STRING_PIECE)) yield piece;
      if (text[at++] !== '"') return false;
      yield '"';
      expected = expected === "key" ? "colon" : "comma";
    } else if (expected === "key") {
      return false;
    } else if (next === "{" || next === "[") {
      at++;
      yield next;
      closers.push(next === "{" ? "}" : "]");
      expected = next === "{" ? "key" : "value";
      justOpened = true;
    } else {
      const literal = take(LITERAL);
      if (!literal) return false;
      yield literal;
      expected = "comma";
    }
  }
  return expected === "comma" && closers.length === 0;
}

/** The same tokens, indented; undefined if the text is not JSON. */
export async function formatJson(text: string): Promise<string | undefined> {
  const pieces = reindent(text);
  let formatted = "";
  for (;;) {
    const batch: string[] = [];
    for (let length = 0; length < CHARACTERS_PER_TASK;) {
      const { done, value } = pieces.next();
      if (done) return value ? formatted + batch.join("") : undefined;
      batch.push(value);
      length += value.length;
    }
    formatted += batch.join("");
    await new Promise((resolve) => setTimeout(resolve));
  }
}
