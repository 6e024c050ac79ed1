import { expect, test } from "vitest";
import { mayBeLog } from "./may-be-log";
import { overviewOf } from "./overview";

const fileOf = (text, language = "text") => ({
  bytes: Buffer.from(text),
  charset: "utf-8",
  language,
});
const quoteIn = (text) => overviewOf([fileOf(text)]).cause.quote.map((line) => line.text);

const TRACE = `Traceback (most recent call last):
  File "/shop/cart.py", line 9, in total
    return prices[name]
           ~~~~~~^^^^^^
KeyError: 'tea'
`;

test("a quote has the lines that say most, without colours, timestamps or carets", () => {
  const stamped = TRACE.replace(/^(?=.)/gm, "2026-03-01T10:00:00Z \x1b[31m");
  expect(quoteIn(stamped)).toEqual(TRACE.split("\n").filter((line) => /\w/.test(line)));
});

test("a quote says where it cuts a line, and gives a record's words", () => {
  expect(quoteIn(`main.c:3:1: error: ${"long ".repeat(200)}`)[0]).toMatch(/^main.{250,300}…$/);
  const record =
    '{"level":60,"time":1770000000000,"msg":"cannot start","err":{"message":"port in use"}}';
  expect(quoteIn(record)).toEqual(["cannot start: port in use"]);
});

test("a page gets the counts of a whole log, and the levels of its start", () => {
  const { logs, cause } = overviewOf([fileOf("Notes."), fileOf("WARN slow\n".repeat(900) + TRACE)]);
  expect(logs).toMatchObject([undefined, { lines: 905, warnings: 900, errors: 1 }]);
  expect(logs[1].levels).toBe("W".repeat(400));
  expect(cause).toMatchObject({ file: 1, line: 905 });
});

test("source code is passed over, but not a log that is labelled as its program's language", () => {
  const source = "def total(name):\n    raise KeyError(name)\n".repeat(500);
  expect(mayBeLog(fileOf(source, "python"), 1)).toBe(false);
  expect(mayBeLog(fileOf(source + TRACE, "python"), 1)).toBe(true);
  expect(mayBeLog(fileOf('{"level":30,"msg":"a"}\n'.repeat(500), "json"), 1)).toBe(true);
});
