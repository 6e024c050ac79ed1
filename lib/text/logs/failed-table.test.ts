import { expect, test } from "vitest";
import { detectLanguage } from "@/lib/text/detect/detect";
import { mayBeLog } from "./may-be-log";
import { wholeOverviewOf } from "./whole-overview";

const ROWS = `epoch,loss,note\n${"1,0.5,fine\n".repeat(1000)}`;
const TRACE = 'Traceback (most recent call last):\n  File "a.py", line 1\nKeyError: 1';

test.each([
  ["a crash below the rows", `${TRACE}\n`, true],
  ["a crash in the last cell", `2,0.4,"${TRACE.replaceAll('"', '""')}"\n`, false],
  ["an error in a row above a footer", "2,0.4,KeyError: 1\n(1001 rows)\n", false],
])("a table with %s", (_, end, isLog) => {
  const text = ROWS + end;
  const file = { bytes: Buffer.from(text), charset: "utf-8", language: detectLanguage(text) };
  expect(file.language).toBe("csv");
  expect(mayBeLog(file, 1)).toBe(isLog);
  expect(wholeOverviewOf([text]).cause !== undefined).toBe(isLog);
});
