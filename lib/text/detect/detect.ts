import { DATA_SIGNS, PLAIN_SIGNS } from "./data-signs";
import { PROGRAM_SIGNS } from "./program-signs";
import { tableFormat } from "./table-format";
import { looksLikeMarkdown, wholeFormat } from "./whole-formats";

/** How much of a file's start is read: enough to get past a licence. */
export const SAMPLE_SIZE = 6000;
const MAX_LINES = 60;
const LINE_START = 80;
const LINE_END = 20;

const TELLING_POINTS = 4;
const MIN_POINTS = 5;
/** The share of lines that must look like the winner. */
const MIN_SHARE = 0.4;
/** So many telling lines convince by themselves, as above a long table of data. */
const ENOUGH_TELLING = 8;

/** Comments, docstrings and fenced code, each to its end or the sample's. */
const BLOCKS = [
  [String.raw`/\*`, String.raw`\*/`],
  [String.raw`--\[\[`, String.raw`\]\]`],
  ["<!--", "-->"],
  ["<#", "#>"],
  ["=head", "=cut"],
  ['r?"""', '"""'],
  ["```", "```"],
].map(([start, end]) => `${start}[^]*?(?:${end}|(?![^]))`);
const BLOCK_COMMENT = new RegExp(`^[ \t]{0,16}(?:${BLOCKS.join("|")})`, "gm");
const LINE_COMMENT = /^(\/\/|--( |$)|#(?! ?(include|define|if|endif|undef)|[\w[]|!\[))/;

const anyOf = (patterns: RegExp[]): RegExp =>
  new RegExp(`^(?:${patterns.map(({ source }) => source).join("|")})`);

const RIVALS = Object.entries({ text: PLAIN_SIGNS, ...PROGRAM_SIGNS, ...DATA_SIGNS }).map(
  ([id, { telling, fitting }]) => ({ id, telling: anyOf(telling), fitting: anyOf(fitting) }),
);

/** The first distinct lines that are not comments, with the middle of long ones left out. */
function linesOf(sample: string): string[] {
  const lines = new Set<string>();
  for (const whole of sample.replace(BLOCK_COMMENT, "").split("\n", MAX_LINES * 5)) {
    const line = whole.trim().replace(/\s{2,}|\t/g, " ");
    if (line === "" || LINE_COMMENT.test(line)) continue;
    lines.add(line.slice(0, LINE_START) + line.slice(LINE_START).slice(-LINE_END));
    if (lines.size === MAX_LINES) break;
  }
  return [...lines];
}

function bestFit(lines: string[]): string | undefined {
  let best: { id?: string; points: number } = { points: MIN_POINTS - 1 };
  for (const { id, telling, fitting } of RIVALS) {
    const others: string[] = [];
    // Each line that does not tell lowers the most that it can still reach.
    const canWin = (): boolean =>
      lines.length * TELLING_POINTS - others.length * (TELLING_POINTS - 1) > best.points;
    for (const line of lines) {
      if (!telling.test(line) && others.push(line) && !canWin()) break;
    }
    const told = lines.length - others.length;
    if (!canWin() || (told === 0 && id !== "text")) continue;
    const fitted = others.filter((line) => fitting.test(line)).length;
    const points = told * TELLING_POINTS + fitted;
    const convinces =
      id === "text" || told >= ENOUGH_TELLING || told + fitted >= lines.length * MIN_SHARE;
    if (convinces && points > best.points) best = { id, points };
  }
  return best.id;
}

/** The language of a text, by its start. In doubt it is "text": a wrong guess is worse than none. */
export function detectLanguage(text: string): string {
  const start = text.slice(0, SAMPLE_SIZE);
  const sample = start.trimStart();
  const format = wholeFormat(sample) ?? tableFormat(start);
  if (format) return format;
  const language = bestFit(linesOf(sample)) ?? "text";
  return language === "text" && looksLikeMarkdown(sample) ? "markdown" : language;
}
