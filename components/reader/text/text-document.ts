import { Store } from "@/components/reader/store";
import { type LineEnd, lineEndOf } from "@/lib/text/line-end";
import { type Block, BLOCK_LENGTH, cutBlocks, lastLineOf } from "./blocks";
import { unseenAfter } from "./invisible";
import { pacer } from "./pacing";
import { NO_PEN } from "./pen";
import { plainRows, type Row } from "./rows";
import { hasTerminalControls, terminalRows } from "./terminal";

/** How much is cut into blocks in one go. */
export const STEP_LENGTH = 8 * BLOCK_LENGTH;
/** In all of a page's first HTML. Each may become an element, or send a cursor across a screen. */
const FIRST_UNSEEN = 2000;
export const ANNOUNCE_EVERY_MS = 200;

export type Snapshot = {
  blocks: readonly Block[];
  /** "live": all that has been written is here, and more may be. */
  status: "loading" | "live" | "whole" | "failed";
  hasControls: boolean;
  /** In bytes, of a text that has grown since its page was made. */
  size?: number;
};

export const hasArrived = ({ status }: Snapshot): boolean =>
  status === "whole" || status === "live";

export type TextSource = {
  /** The text, or its start. */
  text: string;
  /** Streams what follows `text`, where something does. */
  rest?: () => AsyncIterable<string>;
  /** Present if it is still being written: `text` is all so far, or only its start. */
  live?: "so far" | "start";
};

/** Of the text so far. */
export function lineCountOf({ blocks }: Snapshot): number {
  const last = blocks.at(-1);
  return last ? lastLineOf(last) : 0;
}

/** Ends at the end of a line where it can, since without scripts the rest is shown apart. */
function withFewUnseen(text: string, most: number, lineEnd: string): string {
  const cut = unseenAfter(text, most);
  return cut === undefined ? text : text.slice(0, text.lastIndexOf(lineEnd, cut) + 1 || cut);
}

/** One file's text, which grows as it arrives. */
export class TextDocument extends Store {
  static #made = 0;
  readonly id = TextDocument.#made++;
  /** What the server renders, and so what the browser starts from. */
  readonly first: Snapshot;
  readonly startedLive: boolean;
  #snapshot: Snapshot;
  #blocks: Block[] = [];
  #hasControls = false;
  #loading?: Promise<void>;
  readonly #source: TextSource;
  readonly #lineEnd: LineEnd;

  constructor(source: TextSource, filesOnPage = 1) {
    super();
    const step = source.text.slice(0, STEP_LENGTH);
    this.#source = source;
    this.startedLive = source.live !== undefined;
    // Output that starts with a progress bar has had no line feed yet.
    this.#lineEnd = source.live ? "\n" : lineEndOf(step);
    const start = withFewUnseen(step, FIRST_UNSEEN / filesOnPage, this.#lineEnd);
    this.append(start);
    const whole = !source.rest && source.live !== "start" && start.length === source.text.length;
    this.first = this.#snapshot = this.#take(whole ? (source.live ? "live" : "whole") : "loading");
  }

  readonly snapshot = (): Snapshot => this.#snapshot;

  /** Resolves once a snapshot passes the test. Unlike `load`, it outlasts a failure. */
  until(test: (snapshot: Snapshot) => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!test(this.#snapshot)) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  /** Resolves when all of the text is here. After a failure, the next call tries again. */
  load(): Promise<void> {
    return (this.#loading ??= this.#loadRest().catch((error: unknown) => {
      this.#loading = undefined;
      this.announce("failed");
      throw error;
    }));
  }

  async wholeText(): Promise<string> {
    await this.load();
    return this.#blocks.map(({ source }) => source).join("");
  }

  rowsOf(block: Block, asTerminal: boolean, next = this.#blocks[block.index + 1]): Row[] {
    const styled = block.pen !== NO_PEN || next?.inherited || hasTerminalControls(block.source);
    return asTerminal && styled && this.#lineEnd === "\n"
      ? terminalRows(block, next)
      : plainRows(block, this.#lineEnd);
  }

  async #loadRest(): Promise<void> {
    if (this.#snapshot.status === "whole") return;
    const pace = pacer();
    const { text, rest } = this.#source;
    const last = this.#blocks.at(-1);
    let known = last ? last.offset + last.source.length : 0;
    let announcedAt = performance.now();

    const take = async (chunk: string): Promise<void> => {
      for (let start = known; start < chunk.length; start += STEP_LENGTH) {
        this.append(chunk.slice(start, start + STEP_LENGTH));
        await pace();
      }
      known = Math.max(0, known - chunk.length);
      if (performance.now() - announcedAt < ANNOUNCE_EVERY_MS) return;
      this.announce("loading");
      announcedAt = performance.now();
    };

    this.announce("loading");
    await take(text);
    for await (const chunk of rest?.() ?? []) await take(chunk);
    this.announce("whole");
  }

  protected append(text: string): void {
    const open = this.#blocks.pop()?.source ?? "";
    this.#blocks.push(...cutBlocks(open + text, this.#lineEnd, this.#blocks.at(-1)));
    this.#hasControls ||= this.#lineEnd === "\n" && hasTerminalControls(text);
  }

  #take(status: Snapshot["status"]): Snapshot {
    return { blocks: [...this.#blocks], status, hasControls: this.#hasControls };
  }

  protected announce(status: Snapshot["status"], size?: number): void {
    this.#snapshot = { ...this.#take(status), size };
    this.notify();
  }
}
