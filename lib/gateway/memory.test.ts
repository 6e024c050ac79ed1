import { totalmem } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { memoryBytes } from "@/lib/platform/memory-bytes";
import { cacheBytesOn } from "./memory";

const MIB = 1024 * 1024;

test.each([
  [512, 16],
  [1024, 32],
  [64 * 1024, 64],
])("a container of %i MiB gets a cache of %i", (memory, cache) => {
  expect(cacheBytesOn(memory * MIB)).toBe(cache * MIB);
});

test.each([undefined, 0, 2 ** 64])("a limit of %s is no limit", (none) => {
  const limit = vi.spyOn(process, "constrainedMemory");
  onTestFinished(() => limit.mockRestore());

  limit.mockReturnValue(64 * MIB);
  expect(memoryBytes()).toBe(64 * MIB);
  limit.mockReturnValue(none);
  expect(memoryBytes()).toBe(totalmem());
});

test.each([
  [512, 1, 2],
  [4096, 2, 4],
])(
  "with %i MiB, one sender may upload %i of 10 MB at once, and all %i",
  async (memory, ...most) => {
    const limit = vi.spyOn(process, "constrainedMemory").mockReturnValue(memory * MIB);
    onTestFinished(() => limit.mockRestore());
    vi.resetModules();
    const pool = (await import("./pools")).poolForBody(10 * MIB);
    const admitted = (senders) => senders.filter((sender) => pool.tryTake(sender, 10 * MIB)).length;

    const own = admitted(["a", "a", "a"]);

    expect([own, own + admitted(["b", "c", "d", "e"])]).toEqual(most);
  },
);
