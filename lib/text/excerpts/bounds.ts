// What may be asked of an excerpt, by a query or by the client's flags.

export const LONGEST_GREP = 500;
export const MOST_CONTEXT = 1000;

export const RANGE_RULE = "must be like 10-20, 10 or 10-, counting up from 1";

const RANGE = /^0*([1-9]\d*)(?:-(\d*))?$/;

export function rangeOf(text: string): { first: number; last: number } | undefined {
  const [, first, last = first] = RANGE.exec(text) ?? [];
  const range = { first: Number(first), last: last === "" ? Infinity : Number(last) };
  return range.first <= range.last ? range : undefined;
}
