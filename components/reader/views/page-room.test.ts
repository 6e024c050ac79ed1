import { expect, test } from "vitest";
import { takeRoom } from "./page-room";
import type { ViewSource } from "./view";

test("a page's files share its room, and one that is read again counts once", () => {
  const paste = {};
  const take = (index: number, nodes: number) => takeRoom({ paste, index } as ViewSource, nodes);

  expect([take(0, 90_000), take(0, 90_000), take(1, 90_000)]).toEqual(Array(3).fill(undefined));
  expect(take(2, 90_000)).toContain("no room");
  expect(take(3, 100)).toBeUndefined();
});
