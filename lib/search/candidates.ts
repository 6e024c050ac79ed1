import type { Busy } from "@/lib/limits/in-flight";
import type { Actor } from "@/lib/pastes/actor";
import { type Cursor, type ListFilter, placesOf, rowAt, type Shelf } from "@/lib/pastes/list";
import type { PasteRow } from "@/lib/pastes/rows";
import { totalSize } from "@/lib/pastes/total-size";
import { searchedFiles } from "./searchable";
import { sieveFor } from "./sieve";

const PLACES_AT_ONCE = 256;

/** What is open at one time. A single larger paste goes alone. */
const ROWS_AT_ONCE = 64;
const BYTES_AT_ONCE = 4 * 1024 * 1024;

/** It has no row if it has just gone. */
export type Candidate = { place: Cursor; row?: PasteRow };

type Group = { candidates: Candidate[]; bytes: number };

function inGroups(candidates: Candidate[]): Group[] {
  const groups: Group[] = [];
  for (const candidate of candidates) {
    const bytes = candidate.row ? totalSize(searchedFiles(candidate.row)) : 0;
    const last = groups.at(-1);
    if (last && last.bytes + bytes <= BYTES_AT_ONCE) {
      last.candidates.push(candidate);
      last.bytes += bytes;
    } else {
      groups.push({ candidates: [candidate], bytes });
    }
  }
  return groups;
}

/** The pastes that may have the terms, in the list's order, in groups for which memory is reserved. */
export async function* candidatesFor(
  shelf: Shelf,
  filter: ListFilter,
  terms: string[],
  request: Actor["request"],
): AsyncGenerator<Candidate[] | Busy> {
  const sieve = sieveFor(shelf, terms);
  let reserved = 0;
  for await (const lot of placesOf(shelf, { ...filter, limit: PLACES_AT_ONCE }, sieve)) {
    for (let start = 0; start < lot.length; start += ROWS_AT_ONCE) {
      const found = await Promise.all(
        lot
          .slice(start, start + ROWS_AT_ONCE)
          .map(async (place) => ({ place, row: await rowAt(place, shelf) })),
      );
      for (const { candidates, bytes } of inGroups(found)) {
        const busy = bytes > reserved ? await request?.hold(bytes - reserved) : undefined;
        reserved = Math.max(reserved, bytes);
        yield busy ?? candidates;
      }
    }
  }
}
