import { bytesOf } from "@/components/reader/actions/save-copy";
import { Store } from "@/components/reader/store";
import { FOLLOW_MS } from "@/lib/pastes/paths";
import type { FileView, PasteView } from "@/lib/web/view/paste-view";
import { askForMore, type Ending, type More } from "./ask-for-more";
import { LiveDocument } from "./live-document";
import { isStop, type Stop } from "./stopped";

const HIDDEN_TAB_MS = 4000;
const LONGEST_RETRY_MS = 5000;
/** A replica may be behind for a moment. A site that stays behind has been restored from a backup. */
const MOST_SHORT_ANSWERS = 4;
/** The client keeps the last quarter of a paste's room for the end, and stops a line short of that. */
const NEARLY_FULL = 0.7;

export type Watched = {
  document: LiveDocument;
  /** The last request failed. */
  isCutOff?: boolean;
  expiresAt: string | null;
  isNearlyFull: boolean;
  ending?: Ending;
  stop?: Stop;
};

/** Ends early when the reader or the network comes back, unless the site has asked for the wait. */
function rest(ms: number, { mayWake }: { mayWake: boolean }): Promise<void> {
  const resting = new AbortController();
  return new Promise<void>((resolve) => {
    setTimeout(resolve, ms);
    if (!mayWake) return;
    for (const type of ["online", "visibilitychange"])
      addEventListener(type, () => resolve(), resting);
  }).finally(() => resting.abort());
}

/** Follows a live paste to its end. */
export class Watcher extends Store {
  readonly first: Watched;
  #watched: Watched;
  #revision = 1;
  #shortAnswers = 0;
  #failures = 0;
  #watching?: Promise<void>;
  readonly #paste: PasteView;
  readonly #file: FileView;

  constructor(paste: PasteView) {
    super();
    this.#paste = paste;
    this.#file = paste.files[0] as FileView;
    this.first = this.#watched = {
      document: new LiveDocument(this.#file.charset, this.#file),
      expiresAt: paste.expiresAt,
      isNearlyFull: false,
    };
  }

  readonly snapshot = (): Watched => this.#watched;

  /** After an abort, another call goes on from where it stood. */
  watch(signal: AbortSignal): void {
    this.#watching = (this.#watching ?? this.#takeOwnCopy()).then(() => this.#poll(signal));
  }

  /** A page behind a password came with all the bytes so far. */
  async #takeOwnCopy(): Promise<void> {
    if (this.#paste.fetchable) return;
    const bytes = await (await bytesOf(this.#file)).arrayBuffer();
    await this.#watched.document.add(new Uint8Array(bytes));
    this.#watched.document.catchUp();
  }

  async #poll(signal: AbortSignal): Promise<void> {
    const { key, run } = this.#paste;
    while (!signal.aborted && !this.#watched.ending && !this.#watched.stop) {
      let askedWaitMs = 0;
      try {
        const offset = this.#watched.document.size;
        const answer = await askForMore({ key, offset, pass: run?.pass, signal });
        if (!("refused" in answer)) {
          this.#failures = 0;
          this.#note(answer);
          if (await this.#take(answer)) continue;
        } else if (isStop(answer.refused)) {
          return this.#change({ stop: answer.refused, document: new LiveDocument("utf-8") });
        } else {
          askedWaitMs = answer.retryMs;
          this.#fail();
        }
      } catch {
        if (signal.aborted) return;
        this.#fail();
      }
      await rest(Math.max(askedWaitMs, this.#pauseMs()), { mayWake: askedWaitMs === 0 });
    }
  }

  #note({ size, maxSize, expiresAt }: More): void {
    const isNearlyFull = maxSize !== null && size > NEARLY_FULL * maxSize;
    const before = this.#watched;
    if (before.isCutOff || before.expiresAt !== expiresAt || before.isNearlyFull !== isNearlyFull)
      this.#change({ isCutOff: false, expiresAt, isNearlyFull });
  }

  #fail(): void {
    this.#failures++;
    this.#change({ isCutOff: true });
  }

  #pauseMs(): number {
    const usual = document.hidden ? HIDDEN_TAB_MS : FOLLOW_MS;
    if (this.#failures === 0) return usual;
    // By chance, so that a restarted server does not meet all of its watchers at once.
    const retry = Math.min(FOLLOW_MS * 2 ** this.#failures, LONGEST_RETRY_MS);
    return Math.max(usual, retry * (0.5 + Math.random() / 2));
  }

  /** Resolves to whether there is more to ask for at once. */
  async #take({ size, revision, ending, bytes, ...answer }: More): Promise<boolean> {
    const { document } = this.#watched;
    const { charset: opened, storedCharset = opened } = this.#file;
    // The site may settle the charset only at the end. A reader's own choice stands.
    const charset = (opened === storedCharset && ending && answer.charset) || document.charset;
    this.#shortAnswers = size < document.size ? this.#shortAnswers + 1 : 0;
    const isLost = this.#shortAnswers > (ending ? 0 : MOST_SHORT_ANSWERS);
    if (isLost || revision > this.#revision || charset !== document.charset) {
      this.#revision = revision;
      return this.#startAgain(charset);
    }

    const before = document.size;
    for await (const piece of bytes) await document.add(piece);
    if (document.size < size) return document.size > before;
    if (ending) document.end();
    if (document.differs) return this.#startAgain(charset);
    if (ending) this.#change({ ending });
    else document.catchUp();
    return false;
  }

  #startAgain(charset: string): true {
    this.#change({ document: new LiveDocument(charset) });
    return true;
  }

  #change(change: Partial<Watched>): void {
    this.#watched = { ...this.#watched, ...change };
    this.notify();
  }
}
