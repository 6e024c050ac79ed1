import { countOf } from "@/lib/text/count-of";
import { WORTH_A_LOOK } from "./forms/worth-a-look";
import { messageOf } from "./message";
import { type Kind, kindOf } from "./signs";

/** A line that says something about success or failure. Lines count from 1. */
export type Sign = { line: number; kind: Kind; message: string };

/** Of a log with more lines that are worth a look, those in the middle are passed over. */
const MOST_LOOKS = { atStart: 10_000, atEnd: 30_000 };

/** A longer line counts as several looks. */
const LOOK_LENGTH = 100;

/** A text whose lines are cleaned once, and only when they are asked for. */
export class Log {
  readonly text: string;
  /** A plain array of millions would fill a small heap. */
  readonly #starts: Uint32Array;
  readonly #messages: string[] = [];
  #signs?: Sign[];

  constructor(text: string) {
    // A log that is copied from a web page may have these for spaces.
    this.text = text.replaceAll("\u00A0", " ");
    this.#starts = new Uint32Array(1 + countOf("\n", text.slice(0, -1)));
    for (let line = 1, start = 0; line < this.#starts.length; line++)
      this.#starts[line] = start = text.indexOf("\n", start) + 1;
  }

  get lastLine(): number {
    return this.#starts.length;
  }

  /** As it was written, with its line break. Empty beyond either end. */
  rawAt(line: number): string {
    const start = this.#starts[line - 1];
    return start === undefined ? "" : this.text.slice(start, this.#starts[line]);
  }

  /** With its indent. */
  messageAt(line: number): string {
    return (this.#messages[line] ??= messageOf(this.rawAt(line)));
  }

  signs(): Sign[] {
    return (this.#signs ??= this.#findSigns());
  }

  #findSigns(): Sign[] {
    const lines = this.#linesWorthALook();
    const atStart = this.#read(lines, MOST_LOOKS.atStart);
    const atEnd = this.#read(lines.slice(atStart.length).toReversed(), MOST_LOOKS.atEnd);
    return [...atStart, ...atEnd.toReversed()].flatMap(({ line, message }) => {
      const kind = kindOf(message);
      return kind && kind !== "harmless" && kind !== "quoted" ? { line, kind, message } : [];
    });
  }

  #read(lines: number[], mostLooks: number): Omit<Sign, "kind">[] {
    const read = [];
    let looks = 0;
    for (const line of lines) {
      if (looks >= mostLooks) break;
      const message = this.messageAt(line).trim();
      read.push({ line, message });
      looks += Math.max(1, message.length / LOOK_LENGTH);
    }
    return read;
  }

  #linesWorthALook(): number[] {
    const lines: number[] = [];
    let line = 1;
    // Not a copy of it: V8 would compile that again and again, and in a long run stop optimising it.
    while (WORTH_A_LOOK.test(this.text)) {
      while ((this.#starts[line] ?? Infinity) < WORTH_A_LOOK.lastIndex) line++;
      lines.push(line);
      WORTH_A_LOOK.lastIndex = this.#starts[line] ?? this.text.length;
    }
    return lines;
  }
}
