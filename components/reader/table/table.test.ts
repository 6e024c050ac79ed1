import { describe, expect, test } from "vitest";
import { arrange, type Wishes } from "./arrange";
import { copiedCells } from "./copied-cells";
import { readTable } from "./read-table";
import { sortedIndexes } from "./sort";
import { cellsOf, type Table } from "./table";

function tableOf(text: string): Table {
  const table = readTable(text);
  if (typeof table === "string") throw new Error(table);
  return table;
}

const rowsOf = (table: Table, wishes?: Partial<Wishes>): string[] =>
  Array.from(arrange(table, { hasHeader: true, filter: "", ...wishes }).order, (row) =>
    cellsOf(table, row).join("|"),
  );

describe("reading", () => {
  test.each([
    ["commas and quotes", 'name,price\n"Tea, ""green""","1,5"\nMate,007\n'],
    ["semicolons, a BOM and CRLF", '\uFEFFname;price\r\n"Tea, ""green""";1,5\r\nMate;007\r\n'],
    ["tabs and CR", 'name\tprice\rTea, "green"\t1,5\rMate\t007'],
    ["Excel's hint", 'sep=:\r\nname:price\r\nTea, "green":1,5\nMate:007'],
    ["backslashes", 'name,price\n"Tea, \\"green\\"","1,5"\nMate,007\n'],
    ["empty rows", '\nname;price\n\n;\n"Tea, ""green""";1,5\nMate;007\n;\n\n'],
  ])("%s", (_, text) => {
    expect(rowsOf(tableOf(text))).toEqual(["name|price", 'Tea, "green"|1,5', "Mate|007"]);
  });

  test("a row knows its lines, past a hint, blank lines and quoted breaks", () => {
    const table = tableOf('sep=,\r\na,b\r\n\r\n1,"x\r\ny"\r\n2,z');
    expect(rowsOf(table)).toEqual(["a|b", "1|x\ny", "2|z"]);
    expect([...table.lines]).toEqual([2, 4, 6]);
    expect([...table.lastLines]).toEqual([2, 5, 6]);
  });

  test("the longest row decides the columns", () => {
    const table = tableOf("a,a,\n1\n1,2,3\n1,2,3,4,5\n");
    expect(rowsOf(table)).toEqual(["a|a|", "1", "1|2|3", "1|2|3|4|5"]);
    expect(table.columns).toHaveLength(5);
  });

  test.each(['a\tb\n"x\t1\ny\t2', 'a\tb\n"big" one\t1\n5"\t2', 'a\tb\nx\t"\ny\t"'])(
    "stray quotes between tabs are characters: %j",
    (text) => {
      const late = `a\tb\n${"x\t1\n".repeat(400)}${text}`;
      for (const each of [text, late])
        expect(rowsOf(tableOf(each))).toEqual(each.replaceAll("\t", "|").split("\n"));
    },
  );

  test.each([
    ['a,b\n1,2\n3,"open\n4,5\n', "A quote on line 3 is not closed at the end of its cell."],
    [`a${",b".repeat(16_384)}`, "Line 1 has more than 16,384 columns."],
    ["\n,,\n", "It has no rows."],
  ])("what is no table says why (%#)", (text, why) => expect(readTable(text)).toBe(why));

  const BODY = "Tea;1,5;Assam\nMate;2,5;Salta\nCocoa;3;Volta\n";
  test.each([
    ["a title", `Sales, 2024\nitem;price;from\n${BODY}`, 1, true],
    ["padded titles", `Sales;;\n;by item;\n;;\nitem;price;from\n${BODY}`, 2, true],
    ["notes with values", `Account;12345\nOwner;Shop\n\nitem;price;from\n${BODY}`, 2, true],
    ["empty names", `;price;\n${BODY}`, 0, true],
    ["an empty corner", `;price\n0;1,5\n1;2,5\n`, 0, true],
    ["years", "country,2023,2024\nPeru,5,6\nChad,7,8\n", 0, true],
    ["dates", "country,1/22/20,1/23/20\nPeru,5,6\nChad,7,8\n", 0, true],
    ["no header", BODY, 0, false],
    ["a title and no header", `Sales\n${BODY}`, 1, false],
  ])("the header is found with %s", (_, text, above, hasHeader) => {
    expect(tableOf(text)).toMatchObject({ above, hasHeader });
  });
});

describe("sorting", () => {
  test.each([
    ["-1,200.50", "(30)", "−2", ".5", "007", "12%", "$99.90", "1,000", "2e3", "1,00,000"],
    ["-0,5", "2,25", "999", "1.234", "1.234,50 €", "12\u00A0000"],
    ["9007199254740992", "9007199254740993"],
    ["2023-12-31", "2024-01-01T09:00:00+09:00", "2024-01-01 01:00", "2024-01-01T01:00:00.5Z"],
    ["December 31, 2023", "5-Feb-2024", "Mar 2024"],
    ["31.12.2023", "01.02.2024"],
    ["12/31/2023", "1/2/2024 9:00 AM", "1/2/2024 1:00 PM"],
    ["31.12.99", "31.12.23", "15.03.24", "1.4.24"],
    ["12/31/23", "1/2/24 9:05", "1/2/24 13:05"],
    ["31-Dec-23", "15-Mar-24", "01-APR-24"],
    ["01/01/2024", "02/01/2024", "01/01/2025"],
    ["Jan 6, 2024, 9:00\u202FAM", "15 Feb 2024 10:00", "2024-03-10 9:00", "2024/03/10 10:00"],
    ["12:30 AM", "9:00 AM", "1:00 PM"],
    ["9.9.9.9", "10.0.0.1", "192.168.1.1", "192.168.100.200"],
    ["1.2.3", "1.2.10", "1.10.0", "2.1.10"],
    ["apple", "Éclair", "file2", "File10", "zebra"],
  ])("%s comes first, and empty cells last", (...cells) => {
    const mixed = ["", ...cells.toReversed()];
    const sorted = (direction: "ascending" | "descending"): unknown[] =>
      sortedIndexes(mixed, direction, ".").map((at) => mixed[at]);
    expect(sorted("ascending")).toEqual([...cells, ""]);
    expect(sorted("descending")).toEqual([...cells.toReversed(), ""]);
  });

  test("equal rows keep their order, and the totals stay below", () => {
    const table = tableOf("item;n\na;1.000\nb;n/a\nc;1000\nd;5\nTotal;2.005\n");
    expect(rowsOf(table, { sort: { column: 1, direction: "descending" } })).toEqual([
      "item|n",
      "a|1.000",
      "c|1000",
      "d|5",
      "b|n/a",
      "Total|2.005",
    ]);
  });
});

test("a filter keeps the rows that hold every word, however it is typed", () => {
  const table = tableOf("name,city\nZoe\u0308,Paris\nZoë,Rome\nAl,Paris\n");
  expect(rowsOf(table, { filter: " paris\u00A0ZOË" })).toEqual(["name|city", "Zoe\u0308|Paris"]);
});

test("copied cells keep their columns, and none becomes a formula", () => {
  const table = tableOf('a,b,c\nx,=1+1,-5\n" @SUM(A1)","x\t=2","""q"\n-,+1+1,z\n');
  const order = Uint32Array.of(0, 1, 2, 3);
  expect(copiedCells(table, order, { place: 1, column: 1 }, { place: 3, column: 1 })).toBe(
    `\t'=1+1\t-5\n' @SUM(A1)\t"x\t=2"\t"""q"\n-\t'+1+1`,
  );
});
