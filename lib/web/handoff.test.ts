import { expect, test } from "vitest";
import { handOff, HANDOFF_HEADER, takeHandoff } from "./handoff";

const keptOf = (paste, count) =>
  Array.from({ length: count }, () => handOff(new Headers(), { paste })).map(
    ({ ticket }) => takeHandoff(new Headers({ [HANDOFF_HEADER]: ticket }))?.paste === paste,
  );

test("pastes that no page takes are kept only up to 16 MiB, the newest first", () => {
  const file = { bytes: Buffer.alloc(3_000_000), gzipped: Buffer.alloc(1_000_000) };
  expect(keptOf({ files: [file] }, 6)).toEqual([false, false, true, true, true, true]);
});

test("refusals take room too", () => {
  expect(keptOf({ refused: "not_found" }, 5000).filter(Boolean)).toHaveLength(2048);
});
