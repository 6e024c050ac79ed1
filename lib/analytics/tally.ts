import { platform } from "@/lib/platform/platform";
import { startOf } from "./periods";
import { Sketch } from "./sketch";

/** It holds no address: `visitor` is a 32-bit keyed hash, and null for a bot or a preview. */
export type Visit = {
  key: string;
  at: number;
  visitor: number | null;
  country?: string;
  referrer?: string;
};

export type Counts = { visits: number; bots: number };

/** More than there are countries. Beyond it, the rarest referrers are dropped. */
export const MOST_NAMES = 256;

function countName(names: Map<string, number>, name: string | undefined): void {
  if (name === undefined) return;
  const count = names.get(name);
  if (count || names.size < MOST_NAMES) names.set(name, (count ?? 0) + 1);
}

function mixBits(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return twice ^ (twice >>> 16);
}

/** The visits to one paste or link that are still to be stored. */
export class Tally {
  readonly minutes = new Map<number, Counts>();
  readonly visitors = new Sketch();
  readonly countries = new Map<string, number>();
  readonly referrers = new Map<string, number>();
  /** Gives one visitor a different mark in each paste's sketch. */
  readonly #salt: number;

  constructor(readonly key: string) {
    this.#salt = parseInt(platform().keyring.pseudonym("visitors", key).slice(0, 8), 16);
  }

  add({ at, visitor, country, referrer }: Visit): void {
    const minute = startOf("minute", at);
    let counts = this.minutes.get(minute);
    if (!counts) this.minutes.set(minute, (counts = { visits: 0, bots: 0 }));
    if (visitor === null) {
      counts.bots++;
      return;
    }
    counts.visits++;
    this.visitors.add(mixBits(visitor ^ this.#salt));
    countName(this.countries, country);
    countName(this.referrers, referrer);
  }

  /** Roughly, in memory. */
  get bytes(): number {
    const { minutes, countries, referrers, visitors } = this;
    return 1000 + 100 * (minutes.size + countries.size) + 300 * referrers.size + visitors.bytes;
  }
}

/** Visits, summed by what was visited. */
export class Tallies {
  readonly byKey = new Map<string, Tally>();
  bytes = 0;

  /** Makes an empty one if need be, which keeps its place in the order. */
  of(key: string): Tally {
    let tally = this.byKey.get(key);
    if (!tally) {
      this.byKey.set(key, (tally = new Tally(key)));
      this.bytes += tally.bytes;
    }
    return tally;
  }

  add(visit: Visit): void {
    const tally = this.of(visit.key);
    this.bytes -= tally.bytes;
    tally.add(visit);
    this.bytes += tally.bytes;
  }
}
