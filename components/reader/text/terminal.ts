// oxlint-disable no-control-regex
import { ESCAPE } from "@/lib/text/escapes";
import type { Block } from "./blocks";
import { applyStyle, NO_PEN, type Pen } from "./pen";
import type { Row, Run } from "./rows";

const TOKENS = new RegExp(`${ESCAPE.source}|[^\\x1b\\r\\n\\x08\\x07\\x0f]+|[^]`, "g");

/** A cursor cannot be sent further out than this, so a few bytes cannot ask for a huge line. */
const LAST_COLUMN = 300;

export const hasTerminalControls = (source: string): boolean => /\x1b|\x08|\r[^\n]/.test(source);

type Line = { line: number; characters: string[]; pens: Pen[] };

/** The foot of the screen as one block leaves it, with the cursor's place there. */
export type Handover = { lines: Line[]; row: number; column: number };

/** A tall terminal's worth. */
const HANDOVER_LINES = 100;
/** A handover is a copy, so it may hold only this many characters for each that its blocks have. */
const HANDOVER_RATIO = 2;

export const redrawsEarlierLines = (source: string): boolean =>
  /^\r[^\n]|\x1b(\[\d*[AF]|M)/.test(source);

/** Just enough of a terminal for what builds and installers print: colours, and redrawn lines. */
class Screen {
  readonly lines: Line[];
  #current: Line;
  #row = 0;
  #column = 0;
  #sourceLine: number;
  #pen: Pen;

  constructor({ source, firstLine, pen, inherited }: Block) {
    this.#current = { line: firstLine, characters: [], pens: [] };
    this.lines = inherited?.lines.map((line) => ({
      ...line,
      characters: line.characters.slice(),
      pens: line.pens.slice(),
    })) ?? [this.#current];
    this.#sourceLine = firstLine;
    this.#pen = pen;
    this.#move(inherited?.row ?? 0, inherited?.column ?? 0);
    for (const token of source.matchAll(TOKENS)) this.#take(token);
  }

  handover(room: number): Handover {
    const foot = this.lines.slice(-HANDOVER_LINES);
    let taken = 0;
    const tooMany = foot.findLastIndex(({ characters }) => (taken += characters.length) > room);
    const lines = foot.slice(Math.min(tooMany + 1, foot.length - 1));
    return { lines, row: this.#row - (this.lines.length - lines.length), column: this.#column };
  }

  #take([token, parameters = "", command]: RegExpExecArray): void {
    if (command) this.#obey(command, parameters);
    else if (token === "\n") this.#lineFeed();
    else if (token === "\x1bM") this.#move(-1, this.#column);
    else if (token === "\r") this.#column = 0;
    else if (token === "\b") this.#column = Math.max(0, this.#column - 1);
    else if (!/^(\x1b.|[\x07\x0f])/.test(token)) this.#print(token);
  }

  #print(text: string): void {
    for (const character of text) {
      this.#current.characters[this.#column] = character;
      this.#current.pens[this.#column++] = this.#pen;
    }
  }

  #lineFeed(): void {
    this.#sourceLine++;
    if (this.#row === this.lines.length - 1) {
      this.lines.push({ line: this.#sourceLine, characters: [], pens: [] });
    }
    this.#move(1, 0);
  }

  #move(rows: number, column: number): void {
    this.#row = Math.max(0, Math.min(this.#row + rows, this.lines.length - 1));
    this.#current = this.lines[this.#row] ?? this.#current;
    // It stays further out only where there is text.
    const reached = Math.min(this.#column, this.#current.characters.length);
    this.#column = Math.max(0, Math.min(column, Math.max(LAST_COLUMN, reached)));
  }

  #obey(command: string, parameters: string): void {
    const count = Number(parameters) || 1;
    const { characters } = this.#current;
    switch (command) {
      case "m":
        this.#pen = applyStyle(this.#pen, parameters);
        return;
      case "A":
        return this.#move(-count, this.#column);
      case "B":
        return this.#move(count, this.#column);
      case "C":
        return this.#move(0, this.#column + count);
      case "D":
        return this.#move(0, this.#column - count);
      case "F":
        return this.#move(-count, 0);
      case "G":
        return this.#move(0, count - 1);
      case "K":
        // A terminal would have wrapped a longer line, and would erase only its last row.
        if (parameters === "1")
          characters.fill(" ", Math.max(0, this.#column - LAST_COLUMN), this.#column + 1);
        else characters.splice(parameters === "2" ? 0 : this.#column);
        return this.#move(0, this.#column);
      case "J":
        // Clearing the whole screen is ignored: a reader wants what scrolled by.
        if (Number(parameters) !== 0) return;
        characters.splice(this.#column);
        this.lines.splice(this.#row + 1);
    }
  }
}

function toRow({ line, characters, pens }: Line, lineEnd: string): Row {
  const runs: Run[] = [];
  let text = "";
  for (const [column, character] of characters.entries()) {
    // Columns that the cursor skipped are holes.
    const pen = (character ? pens[column] : undefined) ?? NO_PEN;
    text += character || " ";
    const last = runs.at(-1);
    if (last?.pen === pen) last.end = text.length;
    else runs.push({ end: text.length, pen });
  }
  return { line, text: text + lineEnd, runs };
}

export const handoverFrom = (block: Block, nextSource: string): Handover =>
  new Screen(block).handover(HANDOVER_RATIO * (block.source.length + nextSource.length));

/** A block as a terminal would have left it, less the lines that the next one takes over. */
export function terminalRows(block: Block, next?: Block): Row[] {
  const { lines } = new Screen(block);
  return lines
    .slice(0, lines.length - (next?.inherited?.lines.length ?? 0))
    .map((line, index) => toRow(line, index < lines.length - 1 ? "\n" : ""))
    .filter(({ text }) => text !== "");
}
