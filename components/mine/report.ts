/** How a change to the list went. */
export type Report = {
  done?: string;
  error?: string;
  /** What was ticked and typed, if the change did not use it up. */
  kept?: { keys: string[]; tags: string };
};

/** Each claim is a transaction of its own. The rest are offered next. */
export const MAX_CLAIMS = 50;

export const pastesInWords = (count: number): string =>
  count === 1 ? "1 paste" : `${count} pastes`;
