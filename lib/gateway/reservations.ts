import type { IncomingMessage, ServerResponse } from "node:http";
import type { FairPool, Release } from "@/lib/limits/fair-pool";
import { BUSY, type Busy, type InFlight, UNRESERVED_BYTES } from "@/lib/limits/in-flight";
import { platform } from "@/lib/platform/platform";
import { nextGap } from "./gaps";
import type { PacedRequest } from "./paced-request";
import { LARGE_UPLOADS, poolForBody, poolForText, REQUESTS } from "./pools";
import { sendRefusal } from "./send-reply";
import type { Sender } from "./sender";

/** A request that takes longer is waiting for something, and leaves the thread to the next. */
const TURN_MS = 100;

/** A sender with more requests under way starts each only when the thread is free. */
const CROWD = 32;

/** Emitted by a response that others should no longer wait for. */
export const GO_ALONE = Symbol("go alone");

/** The pace at which an upload would just end within Node's five minutes. */
const PACE_MS = 10_000;
const LEAST_SHARE = 1 / 30;

function releaseAll(releases: Release[]): void {
  for (const release of releases.splice(0)) release();
}

/** An upload may pause or crawl, but not while another address waits for any room at all. */
function dropIfInTheWay(request: IncomingMessage, pool: FairPool, reserved: number): Release {
  let read = request.socket.bytesRead;
  const timer = setInterval(() => {
    const isSlow = request.socket.bytesRead - read < reserved * LEAST_SHARE;
    read = request.socket.bytesRead;
    if (isSlow && !request.complete && pool.isStarving()) request.destroy();
  }, PACE_MS);
  return () => clearInterval(timer);
}

/** What one request has taken from the pools. All of it goes back when its response closes. */
export class Reservations implements InFlight {
  readonly #response: ServerResponse;
  readonly #sender: Sender;
  readonly #admissions = new Map<FairPool, Promise<Release | undefined>>();
  readonly #memory: Release[] = [];
  readonly #cleanUps: Release[] = [];
  #bodyBytes = UNRESERVED_BYTES;
  #textBytes = 0;

  constructor(response: ServerResponse, sender: Sender) {
    this.#response = response;
    this.#sender = sender;
  }

  get share(): string {
    return this.#sender.share;
  }

  recognise(memberId: string): void {
    this.#sender.recognise(memberId);
  }

  get holdsText(): boolean {
    return this.#textBytes > 0;
  }

  async hold(bytes: number): Promise<Busy | undefined> {
    if (bytes <= UNRESERVED_BYTES) return undefined;
    this.#textBytes += bytes;
    return this.#holdMemory(poolForText(bytes), bytes);
  }

  async holdBody(bytes: number): Promise<Busy | undefined> {
    if (bytes <= this.#bodyBytes) return undefined;
    this.#bodyBytes = bytes;
    const pool = poolForBody(bytes);
    const busy = await this.#holdMemory(pool, bytes);
    if (!busy) this.onEnd(dropIfInTheWay(this.#response.req, pool, bytes));
    return busy;
  }

  /** Once the answer is made, it is all that a slow reader keeps in memory. */
  holdOnly(answerBytes: number): void {
    if (answerBytes >= this.#textBytes) return;
    const release = poolForText(this.#textBytes).overdraw(this.share, answerBytes);
    releaseAll(this.#memory);
    this.#memory.push(release);
  }

  keepPrivate(): void {
    this.#response.emit(GO_ALONE);
  }

  isAbandoned(): boolean {
    const { socket } = this.#response.req;
    return socket.destroyed || socket.readableEnded;
  }

  /** Starts `work` when it is the sender's turn, so that a flood delays them most. */
  inTurn(turns: FairPool, work: () => void): void {
    if (platform().settings.RATE_LIMITS === "off") return work();
    const start = (release?: Release): void => {
      if (!release) return sendRefusal(this.#response, BUSY);
      if (this.#response.closed) return release();
      const timer = setTimeout(release, TURN_MS);
      this.onEnd(() => {
        clearTimeout(timer);
        release();
      });
      work();
    };
    const isCrowded = REQUESTS.heldBy(this.share) + LARGE_UPLOADS.heldBy(this.share) > CROWD;
    const release = isCrowded ? undefined : turns.tryTake(this.share, 1);
    if (release) start(release);
    else void this.#waitFor(turns, 1).then(start);
  }

  onEnd(cleanUp: () => void): void {
    this.#cleanUps.push(cleanUp);
  }

  end(): void {
    releaseAll(this.#memory);
    releaseAll(this.#cleanUps);
  }

  async #waitFor(pool: FairPool, amount: number): Promise<Release | undefined> {
    this.keepPrivate();
    const release = await pool.take(this.share, amount);
    if (release) await nextGap();
    return release;
  }

  /** A request waits for each pool once. After that it holds some, and must be able to finish. */
  async #holdMemory(pool: FairPool, bytes: number): Promise<Busy | undefined> {
    const earlier = this.#admissions.get(pool);
    const taking = Promise.resolve(
      earlier?.then((admitted) => admitted && pool.overdraw(this.share, bytes)) ??
        pool.tryTake(this.share, bytes) ??
        this.#waitFor(pool, bytes),
    );
    this.#admissions.set(pool, taking);
    const release = await taking;
    if (!release) return BUSY;
    this.#memory.push(release);
    if (!this.#response.closed) return undefined;
    releaseAll(this.#memory);
    return BUSY;
  }
}

export type ReservingListener = (
  request: PacedRequest,
  response: ServerResponse,
  reservations: Reservations,
) => void;
