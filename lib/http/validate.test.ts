import { expect, test } from "vitest";
import { z } from "zod";
import { newUserBody } from "@/lib/web/admin/input";
import { createBody } from "@/lib/web/api/json";
import { listQuery } from "@/lib/web/api/list-query";
import { textOptions } from "@/lib/web/api/options";
import { refuse } from "@/lib/web/handler";
import { validate } from "./validate";

const files = (count, last) => [...Array(count - 1).fill({ content: "x" }), last];
const longName = { content: "x", name: "n".repeat(256) };
const kinds = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("word") }),
  z.object({ kind: z.literal("hash") }),
]);

test.each([
  [createBody, { files: [longName] }, "The first file's name must have at most 255 characters."],
  [createBody, { files: files(12, { content: 1 }) }, "File 12's content must be text."],
  [createBody, { files: files(2, 7) }, "The second file must be an object."],
  [createBody, { content: 42 }, "The content must be text."],
  [createBody, {}, "Give either content or files."],
  [createBody, [], "The request must be an object."],
  [
    textOptions,
    { visibility: "x" },
    "The visibility must be one of public, unlisted, private, members, team.",
  ],
  [textOptions, { brun: "1" }, "Unknown field or option: brun."],
  [listQuery, { q: "q".repeat(201) }, "The search must have at most 200 characters."],
  [listQuery, { limit: "0" }, "The limit must be at least 1."],
  [kinds, { kind: "colour" }, "The kind must be one of word, hash."],
  [
    newUserBody,
    { email: "nobody" },
    "The e-mail field must be an e-mail address. The password must be given.",
  ],
])("case %# is refused in words", (schema, input, words) => {
  expect(validate(schema, input).detail).toBe(words);
});

test("a program gets the field's path, and the editor and a shell do not", () => {
  const refusal = validate(createBody, { files: [longName] });

  expect(JSON.parse(refuse("/api/v1/pastes", refusal).body)).toMatchObject({
    code: "invalid",
    detail: "files.0.name: must have at most 255 characters.",
    errors: [{ path: "files.0.name", message: refusal.detail }],
  });
  for (const pathname of ["/api/editor", "/"])
    expect(refuse(pathname, refusal).body).not.toContain("files.0");
});

test("an answer stays short and printable, whatever fields were sent", () => {
  const names = Array.from({ length: 1000 }, (_, n) => [`\x1B[2J${n}${"x".repeat(1000)}`, 1]);

  const { body } = refuse("/api/v1/pastes", validate(textOptions, Object.fromEntries(names)));

  expect(body.length).toBeLessThan(6000);
  expect(body).not.toContain("\\u001b");
});
