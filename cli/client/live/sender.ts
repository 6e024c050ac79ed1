import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure, failureOf, isProblem } from "@/cli/client/failure";
import type { Created } from "@/cli/client/pastes-api";
import { retry } from "@/cli/client/retry";
import { FittedText } from "./fitted-text";
import {
  append,
  createLive,
  discard,
  type Ending,
  finish,
  type LivePaste,
  type Order,
} from "./live-api";
import type { Recording } from "./recording";

const BETWEEN_APPENDS_MS = 250;
const HEARTBEAT_MS = 30_000;
/** Under the megabyte that nginx takes by default. */
const LARGEST_APPEND = 1_000_000;

const TAKEN_OVER = new Failure("other", "Someone else has written to the paste, or ended it.");

type SenderEvents = {
  created: (paste: Created) => Promise<void>;
  progressed: () => void;
  outage: (failure: Failure) => void;
  nearLimit: (limit: number) => void;
  abandoned: () => void;
};

/** How far one paste has come. */
type Progress = { paste: LivePaste; text: FittedText; sent: number };

/** Sends a recording while it grows, one request at a time. Nothing that records waits for it. */
export class Sender {
  /** Why the latest request failed, if it did. */
  trouble?: Failure;
  private ending?: Ending;
  private onOutput?: () => void;
  private readonly ended = new AbortController();

  constructor(
    private readonly recording: Recording,
    private readonly events: SenderEvents,
  ) {}

  /** Resolves when a finished paste holds the recording. Rejects if none ever will. */
  async send(order: Order): Promise<void> {
    for (;;) {
      const paste = await this.create(order);
      await this.events.created(paste.created);
      const text = new FittedText(this.recording, paste.maxSize);
      if ((await this.fill({ paste, text, sent: 0 })) === "finished") return;
      this.events.abandoned();
    }
  }

  /** There is more in the recording. */
  wake(): void {
    this.onOutput?.();
  }

  end(ending: Ending): void {
    this.ending = ending;
    this.ended.abort();
    this.wake();
  }

  private create(order: Order): Promise<LivePaste> {
    const key = randomUUID();
    // A day's quota or an old server is worth asking again, but not worth making someone wait for.
    const isHopeless = ({ kind, problem, headers }: Failure): boolean =>
      problem === "too_old" || (kind === "limited" && Number(headers["retry-after"]) > 10);
    return this.persist(() => createLive(order, key), isHopeless);
  }

  private async fill(progress: Progress): Promise<"finished" | "abandoned"> {
    try {
      for (;;) {
        await this.untilDue(progress);
        const pace = sleep(BETWEEN_APPENDS_MS);
        if (await this.persist(() => this.advance(progress))) return "finished";
        await pace;
      }
    } catch (error) {
      // It has no text and will get none, so nobody should be left watching it.
      if (isProblem(error, "not_text")) await discard(progress.paste).catch(() => {});
      if (!isProblem(error, "not_live")) throw error;
      return this.howItEnded(progress);
    }
  }

  /** Waits for bytes to send, the end, or the time for a heartbeat. */
  private async untilDue({ text, sent }: Progress): Promise<void> {
    const heartbeat = await new Promise<NodeJS.Timeout>((resolve) => {
      const timer = setTimeout(() => resolve(timer), HEARTBEAT_MS);
      this.onOutput = () => {
        this.update(text);
        if (this.ending || text.size > sent) resolve(timer);
      };
      this.onOutput();
    });
    clearTimeout(heartbeat);
    this.onOutput = undefined;
  }

  private update(text: FittedText): void {
    text.update(this.ending !== undefined);
    if (text.isShort) this.events.nearLimit(text.limit);
  }

  /** True once the paste is finished. Even an empty append proves that the site has lost nothing. */
  private async advance(progress: Progress): Promise<boolean> {
    const { paste, text, sent } = progress;
    const { ending } = this;
    this.update(text);
    const piece = text.piece(sent, LARGEST_APPEND);
    const isLast = ending && sent + piece.length === text.size;
    try {
      await append(paste, sent, piece);
    } catch (error) {
      this.adjust(progress, failureOf(error));
      return false;
    }
    progress.sent += piece.length;
    if (piece.length > 0) this.events.progressed();
    if (!isLast) return false;
    if ((await finish(paste, ending)).size !== text.size) throw TAKEN_OVER;
    return true;
  }

  /** Takes a refusal's word for how much the paste has, or may have. Throws any other. */
  private adjust(progress: Progress, failure: Failure): void {
    const { text, sent } = progress;
    if (failure.problem === "wrong_offset") {
      const size = Number(failure.headers["x-size"]);
      // A site that was restored has less. Bytes that we sent it before are never refused.
      if (!(size < sent)) throw TAKEN_OVER;
      progress.sent = size;
    } else {
      const limit = Number(failure.headers["x-max-size"]);
      const lower = failure.kind === "tooLarge" && text.within(limit, sent);
      if (!lower) throw failure;
      progress.text = lower;
    }
  }

  /** A finish may be repeated, but is refused for an abandoned paste. Ours may have lost its answer. */
  private async howItEnded({ paste, text }: Progress): Promise<"finished" | "abandoned"> {
    try {
      const { size } = await this.persist(() => finish(paste, this.ending ?? {}));
      this.update(text);
      if (this.ending && size === text.size) return "finished";
    } catch (error) {
      if (isProblem(error, "not_live")) return "abandoned";
      throw error;
    }
    throw TAKEN_OVER;
  }

  private async persist<T>(
    attempt: () => Promise<T>,
    isHopeless?: (failure: Failure) => boolean,
  ): Promise<T> {
    const result = await retry(attempt, {
      onOutage: this.events.outage,
      pause: (ms, failure) => {
        this.trouble = failure;
        if (this.ending && isHopeless?.(failure)) throw failure;
        // The end cuts one pause short.
        const signal = this.ending ? undefined : this.ended.signal;
        return sleep(ms, undefined, { signal }).catch(() => {});
      },
    });
    this.trouble = undefined;
    return result;
  }
}
