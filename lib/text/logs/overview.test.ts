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

test.for(["2026-03-01T10:00:00.1234567Z ", "2026-03-01T10:00:00Z 01O ", "10:00:00 ", "web-1  | "])(
  "a line with nothing but the prefix %j is not quoted",
  (prefix) => {
    const lines = ["  ● adds tax", "", "    expect(a).toBe(b)", "", "    Expected: 110"];
    const stamped = lines.map((line) => prefix + line);
    for (const log of [stamped, stamped.map((line) => line.trimEnd())])
      expect(quoteIn(log.join("\n"))).toEqual([
        "● adds tax",
        "  expect(a).toBe(b)",
        "  Expected: 110",
      ]);
  },
);

test("a trace is read through Docker's JSON, and among the lines of other containers", () => {
  const lines = TRACE.trimEnd().split("\n");
  const wrapped = lines.map((line) =>
    JSON.stringify({ log: `${line}\n`, stream: "stderr", time: "2026-03-01T10:00:00Z" }),
  );
  const mixed = lines.flatMap((line) => [`web-1  | ${line}`, "db-1   | checkpoint starting"]);
  for (const log of [wrapped, mixed]) expect(quoteIn(log.join("\n"))).toEqual(quoteIn(TRACE));
});

test("a step's settings are neither its cause nor quoted with it", () => {
  const step = "##[group]Run ./check\nshell: /usr/bin/bash -e {0}\nenv:\n  CI: 1\n##[endgroup]\n";
  const exit = "##[error]Process completed with exit code 1.";
  expect(quoteIn(step + exit)).toEqual([exit]);
  expect(quoteIn(`${step}Too large\n${exit}`)).toEqual(["Too large", exit]);
});

test("the cause is found in kubectl's events, and under a unit that could not start", () => {
  const event = '1m   Warning   Failed   pod/shop   Failed to pull image "shop:9"';
  expect(quoteIn(`2m   Normal    Pulling  pod/shop   Pulling image\n${event}`)).toEqual([event]);
  const words = "shop.service: Failed at step EXEC spawning /opt/shop: Permission denied";
  expect(quoteIn(`Mar 01 10:00:00 web1 (shop)[900]: ${words}`)).toEqual([words]);
});

test("a module that opens with its docstring has no cause", () => {
  const source = '"""\n    Colours.\n"""\n\nSTYLES = {\n    Error: RED,\n}\n';
  expect(overviewOf([fileOf(source)])).toEqual({ logs: [undefined] });
});

test("a quote keeps both ends of a long line, and gives a record's words", () => {
  expect(quoteIn(`10:00:00 main.c:3:1: error: ${"long ".repeat(900)}disk full`)[0]).toMatch(
    /^main\.c:3:1: error: (long ){10,30}… (long ){10,30}disk full$/,
  );
  expect(quoteIn(`${"/folder".repeat(40)}/main.c:3:1: error: no type^[[0m`)).toEqual([
    "…/main.c:3:1: error: no type",
  ]);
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
