import { expect, test } from "vitest";
import { detectLanguage } from "./detect";

test.each([
  ["csv", "name,age\nAda,36\nAlan,41\n"],
  ["csv", "Sales;;\r\n\r\nitem;price;from\r\nTea;1,5;Assam\r\nMate;2,5;Salta\r\n"],
  ["csv", "time,level,text\n2025-01-01 10:00:00,error,failed\n2025-01-01 10:00:01,info,done\n"],
  ["csv", 'id,note,by\n1,"two\nlines",me\n2,"a, b",you\n'],
  ["csv", "sep=;\na;b\n"],
  ["tsv", "name\tcity\nAda\tLondon\nAlan\tWilmslow"],
  ["tsv", "\tQ1\tQ2\nTea\t1\t2\nMate\t3\t4"],
  ["tsv", "Tea\t1\t2\nMate\t3\t4\nCocoa\t5\t6"],
])("a table is %s: %j", (id, text) => expect(detectLanguage(text)).toBe(id));

const repeated = (line: string): string =>
  [1, 2, 3, 4].map((n) => line.replaceAll("#", `${n}`)).join("\n");

test.each([
  repeated("2025-01-01 10:00:0#,123 INFO started"),
  repeated("2025-01-01T10:00:0#Z\tINFO\tmain.go:12\tstarted"),
  repeated("build\tRun tests\t2025-01-01T10:00:0#.1234567Z ok #"),
  repeated("\tat com.example.Main.run(Main.java:#)"),
  repeated("ok  \texample.com/shop/p#\t0.0#s"),
  repeated("move(#,2,3);"),
  repeated("  #,2,3,"),
  repeated("0x0#, 0x02, 0x03,"),
  repeated("#\tconst a = #;"),
  "Dear all,\nwell, it broke\nsorry, again\nthanks, bye",
  "one,two",
])("a log, code or prose is no table: %j", (text) => {
  expect(detectLanguage(text)).not.toMatch(/^[ct]sv$/);
});
