/** Whoever is asking. */
export type Actor = {
  /** Their address, as limits count it. */
  network: string;
};

export type Reader = Actor & { password?: string };
