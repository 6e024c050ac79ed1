import { expect, test } from "vitest";
import { prepareFiles } from "./prepare";

test("an empty file does not take the place of a damaged picture", async () => {
  const image = { type: "image/png", width: 4, height: 4 };
  const held = [{ image, size: 70, bytes: Buffer.alloc(0), damaged: true }];
  const files = [
    { name: "__init__.py", content: "" },
    { name: "main.py", content: "pass" },
  ];

  const [empty] = await prepareFiles(files, 100, { whyNot: undefined, held });

  expect(empty.image).toBeUndefined();
  expect(empty.language).toBe("python");
});
