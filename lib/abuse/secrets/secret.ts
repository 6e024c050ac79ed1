/** Where a paste holds what looks like a key or token. Never the value. */
export type Secret = { kind: string; file: number; line: number };
