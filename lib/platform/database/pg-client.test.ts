import { expect, test } from "vitest";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";

const { db } = await startTestPlatform();

test("two statements with one comment are both prepared, and each gives its own answer", async () => {
  const double = () => db.$queryRaw`-- sum\nSELECT ${5}::int * 2 AS n`;
  const square = () => db.$queryRaw`-- sum\nSELECT ${5}::int * 5 AS n`;

  for (let round = 0; round < 3; round++) {
    expect([await double(), await square()]).toEqual([[{ n: 10 }], [{ n: 25 }]]);
  }

  const prepared = db.$queryRaw`SELECT name FROM pg_prepared_statements WHERE statement LIKE '-- sum%'`;
  expect(await prepared).toHaveLength(2);
});
