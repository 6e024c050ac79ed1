import { expect, test } from "vitest";
import { spliceBetween, spliced } from "./splice";

test("a splice holds no more than was typed, and gives the text back", () => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  for (let round = 0; round < 500; round++) {
    const base = "ab😀".repeat(below(round % 2 ? 4 : 50_000));
    const [at, typed] = [below(base.length + 1), "ab😁".slice(below(5))];
    const text = base.slice(0, at) + typed + base.slice(at + below(6));

    const splice = JSON.parse(JSON.stringify(spliceBetween(base, text)));

    expect(spliced(base, splice) === text).toBe(true);
    expect(splice.middle.length).toBeLessThanOrEqual(typed.length);
  }
});
