import { expect, test } from "vitest";
import { handOff, takeHandoff } from "./page-handoff";

const keptOf = (outcome, count) =>
  Array.from({ length: count }, () => new Headers(handOff(new Headers(), outcome))).map(
    (ticket) => takeHandoff(ticket) === outcome,
  );

test("pastes that no page takes are kept only up to 16 MiB, the newest first", () => {
  const file = { bytes: Buffer.alloc(3_000_000), gzipped: Buffer.alloc(1_000_000) };
  expect(keptOf({ files: [file] }, 6)).toEqual([false, false, true, true, true, true]);
});

test("refusals take room too", () => {
  expect(keptOf({ refused: "not_found" }, 5000).filter(Boolean)).toHaveLength(2048);
});
