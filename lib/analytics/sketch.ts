// Counts distinct visitors in bounded space: exactly while they are few, then as a HyperLogLog
// with a standard error of 0.8%. The estimate is the improved one of Otmar Ertl's "New cardinality
// estimation algorithms for HyperLogLog sketches", which needs no table of corrections.

const INDEX_BITS = 14;
/** Together 28 bits: enough for many millions, and too few to tell one IPv4 address from another. */
const RANK_BITS = 14;
const REGISTERS = 2 ** INDEX_BITS;
const MOST_EXACT = 1024;

function sigma(x: number): number {
  let sum = x;
  for (let power = x * x, weight = 1; power * weight > 1e-12; power *= power, weight *= 2) {
    sum += power * weight;
  }
  return sum;
}

function tau(x: number): number {
  let sum = 1 - x;
  for (let root = Math.sqrt(x), weight = 0.5; weight > 1e-12; root = Math.sqrt(root), weight /= 2) {
    sum -= (1 - root) ** 2 * weight;
  }
  return sum / 3;
}

function estimate(registers: Uint8Array): number {
  const shares = new Float64Array(RANK_BITS + 2);
  for (const rank of registers) shares[rank] = (shares[rank] ?? 0) + 1 / REGISTERS;
  let sum = tau(1 - (shares[RANK_BITS + 1] ?? 0));
  for (let rank = RANK_BITS; rank > 0; rank--) sum = (sum + (shares[rank] ?? 0)) / 2;
  return Math.round(REGISTERS / (2 * Math.LN2 * (sum + sigma(shares[0] ?? 0))));
}

function raise(registers: Uint8Array, mark: number): void {
  const index = mark >>> RANK_BITS;
  const rank = Math.clz32(mark & (2 ** RANK_BITS - 1)) - (31 - RANK_BITS);
  registers[index] = Math.max(registers[index] ?? 0, rank);
}

export class Sketch {
  #state: Set<number> | Uint8Array = new Set();

  /** `hash` has 32 random bits. */
  add(hash: number): void {
    this.#mark(hash >>> (32 - INDEX_BITS - RANK_BITS));
  }

  #mark(mark: number): void {
    if (this.#state instanceof Uint8Array) raise(this.#state, mark);
    else if (this.#state.add(mark).size > MOST_EXACT) this.#toRegisters();
  }

  #toRegisters(): Uint8Array {
    if (this.#state instanceof Uint8Array) return this.#state;
    const registers = new Uint8Array(REGISTERS);
    for (const mark of this.#state) raise(registers, mark);
    return (this.#state = registers);
  }

  /** Adds the visitors of a stored sketch. Those in both count once. */
  merge(stored: Uint8Array): this {
    if (stored.length === REGISTERS) {
      this.#state = this.#toRegisters().map((rank, index) => Math.max(rank, stored[index] ?? 0));
    } else {
      const marks = Buffer.from(stored);
      for (let at = 0; at < marks.length; at += 4) this.#mark(marks.readUInt32BE(at));
    }
    return this;
  }

  /** Four bytes for each visitor or, told apart by its length, one for each register. */
  toBytes(): Buffer {
    if (this.#state instanceof Uint8Array) return Buffer.from(this.#state);
    const marks = Buffer.alloc(4 * this.#state.size);
    for (const [index, mark] of [...this.#state].entries()) marks.writeUInt32BE(mark, 4 * index);
    return marks;
  }

  get count(): number {
    return this.#state instanceof Uint8Array ? estimate(this.#state) : this.#state.size;
  }

  /** Roughly, in memory. */
  get bytes(): number {
    return this.#state instanceof Uint8Array ? REGISTERS : 16 * this.#state.size;
  }
}
