const MOST_CHARACTERS = 2_000_000;

/**
 * Parsing a header can cost as much as the rest of a cache hit, and the same ones keep coming. When
 * it is full it forgets all at once, which is cheaper than keeping them in order.
 */
export function memoize<Answer extends {}>(
  answer: (header: string) => Answer,
): (header: string) => Answer {
  const answers = new Map<string, Answer>();
  let characters = 0;
  return (header) => {
    const known = answers.get(header);
    if (known !== undefined) return known;
    characters += header.length + 100;
    if (characters > MOST_CHARACTERS) {
      answers.clear();
      characters = 0;
    }
    const fresh = answer(header);
    answers.set(header, fresh);
    return fresh;
  };
}
