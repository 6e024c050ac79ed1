import { randomUUID } from "node:crypto";
import { afterEach, expect, test, vi } from "vitest";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { runCleanup, recordCleanup } from "./cleanup";

const { db, objects } = await startTestPlatform({ LOG_LEVEL: "error" });
afterEach(async () => {
  vi.restoreAllMocks();
  await db.cleanup.deleteMany();
});

const manyDeletes = () =>
  recordCleanup(
    db,
    [],
    Array.from({ length: 100 }, () => randomUUID()),
  );

test("an object that the store will not delete holds up no other", async () => {
  const tasks = await manyDeletes();
  const [{ target }] = tasks;
  vi.spyOn(objects, "delete").mockImplementation(async (id) => {
    if (id === target) throw new Error("It is locked");
  });

  await runCleanup(tasks);

  expect(await db.cleanup.findMany()).toMatchObject([{ target }]);
});

test("a store that is down is not asked for every object, and all stay owed", async () => {
  const deletes = vi.spyOn(objects, "delete").mockRejectedValue(new Error("It is down"));

  await runCleanup(await manyDeletes());

  expect(deletes.mock.calls.length).toBeLessThan(20);
  expect(await db.cleanup.count()).toBe(100);
});
