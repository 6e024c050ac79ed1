export type Release = () => void;

type Size = {
  total: number;
  /** A larger amount counts as this much, so that it is served, but alone. */
  perOwner: number;
  /** For each owner. */
  mostWaiting: number;
  waitMs: number;
};

type Waiter = { amount: number; settle: (release?: Release) => void };

/** This many owners with full queues fill the pool's own. */
const FULL_QUEUES = 8;

/** No one owner can use up its group's room, and more owners gain it no more. */
const SHARES_IN_A_GROUP = 2;

/** Owners whose names begin with the same word, such as an address, are a group. */
const groupOf = (owner: string): string => owner.split(" ", 1)[0] ?? owner;

class Tally extends Map<string, number> {
  of(name: string): number {
    return this.get(name) ?? 0;
  }

  add(name: string, amount: number): void {
    const sum = this.of(name) + amount;
    if (sum === 0) this.delete(name);
    else this.set(name, sum);
  }
}

/**
 * Something scarce, such as bytes or threads, shared between owners. Those who wait are served in
 * rotation, and the second half of the pool is kept for owners who hold nothing yet.
 */
export class FairPool {
  readonly #size: Size;
  readonly #held = new Tally();
  readonly #heldByGroup = new Tally();
  readonly #waitingByGroup = new Tally();
  /** The owner who was served longest ago comes first. */
  readonly #queues = new Map<string, Set<Waiter>>();
  #used = 0;
  #waiting = 0;

  constructor(size: Size) {
    this.#size = size;
  }

  heldBy(owner: string): number {
    return this.#held.of(owner);
  }

  /** Whether the owner's own bounds leave room for this, however full the pool is. */
  isWithinShare(owner: string, amount: number): boolean {
    const { perOwner } = this.#size;
    const counted = this.#counted(amount);
    return (
      this.heldBy(owner) + counted <= perOwner &&
      this.#heldByGroup.of(groupOf(owner)) + counted <= SHARES_IN_A_GROUP * perOwner
    );
  }

  /** Whether someone is waiting who has none at all, and only for want of room in the pool. */
  isStarving(): boolean {
    return [...this.#queues].some(
      ([owner, [first]]) =>
        this.heldBy(owner) === 0 && this.isWithinShare(owner, first?.amount ?? 0),
    );
  }

  /** Undefined if the owner would have to wait. */
  tryTake(owner: string, amount: number): Release | undefined {
    return !this.#queues.has(owner) && this.#fits(owner, amount)
      ? this.overdraw(owner, amount)
      : undefined;
  }

  /** Undefined if too many are waiting already, or the wait was too long. */
  async take(
    owner: string,
    amount: number,
    waitMs = this.#size.waitMs,
  ): Promise<Release | undefined> {
    return this.tryTake(owner, amount) ?? this.#wait(owner, amount, waitMs);
  }

  /** Takes it whether it fits or not. Two that each hold some and wait for more would never move. */
  overdraw(owner: string, amount: number): Release {
    let counted = this.#counted(amount);
    this.#add(owner, counted);
    return () => {
      this.#add(owner, -counted);
      counted = 0;
      this.#serveWaiting();
    };
  }

  #counted(amount: number): number {
    return Math.min(amount, this.#size.perOwner);
  }

  #fits(owner: string, amount: number): boolean {
    const { total } = this.#size;
    const room = this.heldBy(owner) === 0 ? total : total / 2;
    return this.isWithinShare(owner, amount) && this.#used + this.#counted(amount) <= room;
  }

  #add(owner: string, amount: number): void {
    this.#held.add(owner, amount);
    this.#heldByGroup.add(groupOf(owner), amount);
    this.#used += amount;
  }

  #wait(owner: string, amount: number, waitMs: number): Promise<Release | undefined> | undefined {
    const { mostWaiting } = this.#size;
    const queue = this.#queues.get(owner) ?? new Set();
    if (queue.size >= mostWaiting || this.#waiting >= FULL_QUEUES * mostWaiting) return undefined;
    const group = groupOf(owner);
    if (this.#waitingByGroup.of(group) >= SHARES_IN_A_GROUP * mostWaiting) return undefined;

    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        waiter.settle();
        this.#serveWaiting();
      }, waitMs);
      const waiter: Waiter = {
        amount,
        settle: (release) => {
          clearTimeout(timer);
          queue.delete(waiter);
          if (queue.size === 0) this.#queues.delete(owner);
          this.#waiting--;
          this.#waitingByGroup.add(group, -1);
          resolve(release);
        },
      };
      this.#queues.set(owner, queue.add(waiter));
      this.#waiting++;
      this.#waitingByGroup.add(group, 1);
    });
  }

  #serveWaiting(): void {
    for (const [owner, queue] of this.#queues) {
      if (this.#used >= this.#size.total) return;
      const [first] = queue;
      if (!first || !this.#fits(owner, first.amount)) continue;
      // To the back of the line, where this loop comes to it again.
      this.#queues.delete(owner);
      this.#queues.set(owner, queue);
      first.settle(this.overdraw(owner, first.amount));
    }
  }
}
