import type { Finding } from "./finding";

/** What a scanner saw in one text. `what` counts it, and `offsets` says where, in order. */
export type Sighting = { verdict: Finding["verdict"]; what: string; offsets: number[] };

/** Enough of anything to judge by. Scanners stop collecting here, which bounds their memory. */
export const ENOUGH = 5000;

const LINES_NAMED = 5;

export const distinct = <T>(items: T[], key: (item: T) => unknown): number =>
  new Set(items.map(key)).size;

export const shareOf = <T>(items: T[], holds: (item: T) => boolean): number =>
  items.length === 0 ? 0 : items.filter(holds).length / items.length;

export function gravest(sightings: (Sighting | undefined)[]): Sighting | undefined {
  return sightings.find((seen) => seen?.verdict === "hide") ?? sightings.find(Boolean);
}

/** Such as "line 3" or "lines 3, 4, 9". */
export function linesAt(text: string, offsets: number[]): string {
  const lines = new Set<number>();
  let line = 1;
  let lineEnd = text.indexOf("\n");
  for (const offset of offsets.slice(0, LINES_NAMED)) {
    for (; lineEnd !== -1 && lineEnd < offset; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
    lines.add(line);
  }
  const more = offsets.length > LINES_NAMED ? " and on" : "";
  return `${lines.size === 1 ? "line" : "lines"} ${[...lines].join(", ")}${more}`;
}
