let issued = 0;

/** A client address that no other test of this worker has. 198.18.0.0/15 is reserved for tests. */
export function newAddress(): string {
  issued += 1;
  return `198.18.${Math.floor(issued / 256)}.${issued % 256}`;
}
