import { expect, test } from "vitest";
import { secretsInLabels } from "./secret";

test("the author is told of a secret in the title or a file's name", () => {
  const token = ["ghp", "q7Rt2Wm9Zk4B".repeat(3)].join("_");
  expect(secretsInLabels({ title: token, files: [{ name: null }, { name: token }] })).toEqual([
    { kind: "GitHub token", file: 0, line: 0, in: "title" },
    { kind: "GitHub token", file: 1, line: 0, in: "name" },
  ]);
});
