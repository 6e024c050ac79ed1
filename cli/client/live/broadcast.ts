import { timeoutSeconds } from "@/cli/client/exchange";
import { Failure, failureOf } from "@/cli/client/failure";
import { remember } from "@/cli/client/new-paste";
import type { Created } from "@/cli/client/pastes-api";
import { LARGEST_PASTE } from "@/lib/platform/largest-paste";
import { Backlog } from "./backlog";
import { KeptOutput } from "./kept-output";
import type { Ending, Order } from "./live-api";
import type { Masking, Sink } from "./masking";
import { Recording } from "./recording";
import { Sender } from "./sender";

/** How long the output waits for its link. */
const OPENING_MS = 3000;
/** How long a wait or a refusal goes unmentioned. */
const SILENCE_MS = 2000;
/** Even someone in a hurry would rather have the paste, if the site is well. */
const LAST_CHANCE_MS = 1000;
/** However steadily a slow site takes the output, it gets only so many timeouts' time. */
const MOST_TIMEOUTS = 10;

const NO_LINK = new Failure("server", "The site has given no link yet.");
const UNFINISHED = new Failure("server", "The site did not take all the output in time.");
const GIVEN_UP = new Failure("interrupted", "Stopped waiting for the site.");

/** How the user is told things. Neither rejects. */
type Voice = {
  link: (paste: Created, isFirst: boolean) => Promise<void>;
  note: (message: string) => Promise<void>;
};

/** An output on its way to a live paste, and all that its user is told about that. */
export class Broadcast {
  /** The paste, while there is one. */
  paste?: Created;
  private readonly recording = new Recording();
  private readonly kept = new KeptOutput(this.recording);
  private readonly backlog = new Backlog();
  private readonly said = new Set<string>();
  private sender?: Sender;
  private outcome?: Promise<Failure | undefined>;
  private isRunning = false;
  private isHurried = false;
  private isOver = false;
  private stall?: NodeJS.Timeout;
  private giveUp?: (failure: Failure) => void;

  constructor(
    private readonly masking: Masking,
    private readonly voice: Voice,
  ) {}

  /** Waits a moment for the link. Gives the failure, if it is already certain that none will come. */
  async open(order: Order | Failure): Promise<Failure | undefined> {
    await this.kept.open();
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.noteOutage(NO_LINK);
        resolve(undefined);
      }, OPENING_MS);
      const opened = (failure?: Failure): void => {
        clearTimeout(timer);
        resolve(failure);
      };
      const sending = order instanceof Failure ? Promise.reject(order) : this.send(order, opened);
      this.outcome = sending.then(() => undefined, failureOf);
      void this.outcome.then(opened);
    });
  }

  /** Where one stream of the output goes. */
  stream(): Sink {
    if (!this.isRunning) void this.outcome?.then((failure) => this.noteStop(failure));
    this.isRunning = true;
    const record = this.masking.stream((bytes) => {
      this.recording.add(bytes);
      this.kept.catchUp();
      this.sender?.wake();
    });
    return (bytes) =>
      this.recording.size < LARGEST_PASTE ? record(bytes) : this.backlog.add(bytes, record);
  }

  /** Cuts the wait for the site short, whether or not it has begun. */
  hurry(): void {
    this.isHurried = true;
    if (this.giveUp) setTimeout(this.giveUp, LAST_CHANCE_MS, GIVEN_UP);
  }

  /** Sends the rest. A failure says where the output is kept. */
  async close(ending: Ending): Promise<Failure | undefined> {
    this.isRunning = false;
    this.backlog.flush();
    this.recording.unseen = this.backlog.dropped;
    this.masking.end();
    this.sender?.end(ending);
    const failure = await this.untilSent();
    this.isOver = true;
    if (failure?.kind === "gone" || failure?.problem === "not_text") this.paste = undefined;
    if (failure && this.recording.size > 0) return failure.adding(await this.kept.complete());
    await this.kept.remove();
    return failure;
  }

  private send(order: Order, opened: () => void): Promise<void> {
    let isFirst = true;
    this.sender = new Sender(this.recording, {
      created: async (paste) => {
        this.paste = paste;
        await remember(order.server, paste);
        opened();
        void this.voice.link(paste, isFirst);
        isFirst = false;
      },
      progressed: () => this.stall?.refresh(),
      outage: (failure) => {
        this.noteOutage(failure);
        opened();
      },
      nearLimit: (limit) => {
        const most = `The site's limit is ${limit.toLocaleString("en-US")} bytes.`;
        this.sayOnce("limit", `${most} The paste keeps the start, and as much of the end as fits.`);
      },
      abandoned: () => {
        this.paste = undefined;
        void this.voice.note(
          "The site gave that paste up meanwhile. A new one gets all the output.",
        );
      },
    });
    return this.sender.send(order);
  }

  private async untilSent(): Promise<Failure | undefined> {
    const { sender, outcome } = this;
    if (!sender) return outcome;
    const ms = timeoutSeconds() * 1000;
    const givenUp = new Promise<Failure>((resolve) => (this.giveUp = resolve));
    if (this.isHurried) this.hurry();
    const timeOut = (): void => this.giveUp?.(sender.trouble ?? UNFINISHED);
    this.stall = setTimeout(timeOut, ms);
    setTimeout(timeOut, ms * MOST_TIMEOUTS);
    const waiting = "Waiting for the site to take the rest. Ctrl+C stops waiting.";
    setTimeout(() => this.sayOnce("waiting", waiting), SILENCE_MS);
    return Promise.race([outcome, givenUp]);
  }

  private get place(): string {
    return this.kept.file ? ` in ${this.kept.file}` : ".";
  }

  private noteOutage(failure: Failure): void {
    this.sayOnce("outage", failure.adding(`Still trying; the output waits${this.place}`).message);
  }

  private noteStop(failure?: Failure): void {
    setTimeout(() => {
      if (failure && this.isRunning)
        void this.voice.note(failure.adding(`The output is now only kept${this.place}`).message);
    }, SILENCE_MS);
  }

  private sayOnce(subject: string, message: string): void {
    if (!this.isOver && !this.said.has(subject)) void this.voice.note(message);
    this.said.add(subject);
  }
}
