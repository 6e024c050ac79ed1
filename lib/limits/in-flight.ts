export const BUSY = { refused: "busy" } as const;
export type Busy = typeof BUSY;

/**
 * One request, from its arrival until its answer has left. Only the gateway knows both moments.
 * Memory that it reserves may have to be waited for, and is given back when the request ends.
 */
export type InFlight = {
  /** Whose share of each pool it uses. */
  readonly share: string;
  /** Says that a member sent it, so that it and their next ones leave their address's share. */
  recognise(memberId: string): void;
  /** Reserves memory for loading this much more text. */
  hold(bytes: number): Promise<Busy | undefined>;
  /** Reserves memory for the request's own body, of this size in all. */
  holdBody(bytes: number): Promise<Busy | undefined>;
  /** Says that the answer is for this sender alone, so that nobody waits for a copy of it. */
  keepPrivate(): void;
  /** Whether the sender has hung up. */
  isAbandoned(): boolean;
  onEnd(cleanUp: () => void): void;
};

/** Node itself buffers this much for a connection, so it needs no reservation. */
export const UNRESERVED_BYTES = 16 * 1024;

/** A guest's largest paste in its envelope. Larger things wait in a queue of their own. */
export const ORDINARY_BYTES = 768 * 1024;
