/** Three numbers for each match: its line, and where in that line it starts and ends. */
export type Spans = Uint32Array;

export type Batch = {
  lines: string[];
  /** How many more matches are wanted. After those, each line gives only its first. */
  room: number;
};

/** Scripts that are written without spaces have no words to tell apart. */
const LETTER = String.raw`(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}])[\p{L}\p{M}\p{N}_]`;
/** A hyphen between letters joins them, as in `redis-errors`. */
export const INSIDE_WORD = `(?<=${LETTER})-?${LETTER}|(?<=${LETTER}-)${LETTER}`;
/** How far that looks to either side, in code units. */
const MARGIN = 4;

/** A space also finds the no-break spaces that look like it. */
export const literally = (text: string): string =>
  text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/[ \u00A0\u202F]/g, "[ \u00A0\u202F]");

let insideWord: RegExp | undefined;

function cutsWord(text: string, at: number): boolean {
  insideWord ??= new RegExp(INSIDE_WORD, "uy");
  insideWord.lastIndex = at;
  return insideWord.test(text);
}

type Options = {
  wholeWord: boolean;
  /** To take a long line in steps, pausing between them. No match may be longer than `overlap`. */
  steps?: { length: number; overlap: number; pause: () => Promise<void> };
};

/** As in grep, a line matches even if all that matches in it is empty. That counts once. */
export async function scan(
  { lines, room }: Batch,
  pattern: RegExp,
  { wholeWord, steps }: Options,
): Promise<Spans> {
  const { length: step = Infinity, overlap = 0 } = steps ?? {};
  const spans: number[] = [];
  let sincePause = 0;

  for (const [index, line] of lines.entries()) {
    const before = spans.length;
    const isFull = (): boolean => spans.length > before && spans.length >= 3 * room;
    let hasEmptyMatch = false;

    for (let from = 0; from <= line.length && !isFull();) {
      const [base, limit] = [Math.max(0, from - MARGIN), from + step];
      const text = line.slice(base, limit + overlap + MARGIN);
      pattern.lastIndex = from - base;
      from = limit;
      for (let match; !isFull() && (match = pattern.exec(text));) {
        const [start, end] = [match.index, pattern.lastIndex];
        if (base + start >= limit) break;
        const counts = !wholeWord || !(cutsWord(text, start) || cutsWord(text, end));
        if (counts && end > start) {
          spans.push(index, base + start, base + end);
          from = Math.max(limit, base + end);
        } else {
          hasEmptyMatch ||= counts;
          pattern.lastIndex = start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1);
        }
      }
      sincePause += text.length + 1;
      if (sincePause < step) continue;
      await steps?.pause();
      sincePause = 0;
    }
    if (hasEmptyMatch && spans.length === before) spans.push(index, 0, 0);
  }
  return Uint32Array.from(spans);
}
