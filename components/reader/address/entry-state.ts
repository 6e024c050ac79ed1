let lastSeen: object | null = null;

/**
 * What to build on when writing to the history. A link within the page makes an entry without state.
 * Next ignores such an entry, but loads the page afresh on going back to one that has only ours.
 */
export function entryState(): object | null {
  lastSeen = (history.state as object | null) ?? lastSeen;
  return lastSeen;
}
