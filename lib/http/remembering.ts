import { LRUCache } from "lru-cache";

const MOST_CHARACTERS = 2_000_000;

/** Parsing a header can cost as much as the rest of a cache hit, and the same few keep coming. */
export function remembering<Answer extends {}>(
  answer: (header: string) => Answer,
): (header: string) => Answer {
  const answers = new LRUCache<string, Answer>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: (_answer, header) => header.length + 100,
  });
  return (header) => {
    let known = answers.get(header);
    if (known === undefined) answers.set(header, (known = answer(header)));
    return known;
  };
}
