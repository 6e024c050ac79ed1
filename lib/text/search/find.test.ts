import { expect, test } from "vitest";
import { findTerms } from "./find";
import { markedParts } from "./marks";
import { termsOf } from "./terms";

const fileOf = (text) => ({ bytes: Buffer.from(text), charset: "utf-8" });
const find = (query, texts, labels = []) =>
  findTerms({ labels, files: [texts].flat().map(fileOf) }, termsOf(query));
const marks = (text, query) =>
  markedParts(text, query)
    .map(({ text: part, marked }) => (marked ? `[${part}]` : part))
    .join("");

test.each([
  ["getUserById", "getuser"],
  ["getUserById", "ById"],
  ["데이터베이스에 연결할 수 없습니다", "데이터베이스"],
  ["데이터베이스".normalize("NFD"), "베이스"],
  ["ㅋㅋㅠㅠ", "ㅋㅋ"],
  ["无法连接数据库", "库"],
  ["ﾊﾞｽ", "バス"],
  ["バス".normalize("NFD"), "バス"],
  ["ＥＲＲＯＲ", "error"],
  ["Crème Brûlée", "creme BRULEE"],
  ["creme", "crème".normalize("NFD")],
  ["Łódź", "lodz"],
  ["Tiếng Việt đẹp", "tieng viet dep"],
  ["Straße", "STRASSE"],
  ["İSTANBUL ışık", "istanbul ISIK"],
  ["ΟΔΟΣΤΡΩΜΑ", "οδός"],
  ["Ёлка", "елка"],
  ["שָׁלוֹם", "שלום"],
  ["أَحْمَد", "احمد"],
  ["con\u00ADfig\u200Bure", "configure"],
  ["don't", "don’t"],
  ["пʼять", "п'ять"],
  ["Cœur", "coeur"],
  ["علي كتاب", "علی کتاب"],
  ["مـــرحبا", "مرحبا"],
  ["e\u2011mail, 2019–2020, −5", "e-mail 2019-2020 -5"],
  ["git push --force", "—force"],
  ["ошибка базы", "«ошибка базы»"],
  ["データベースに接続", "「データベース」"],
  ["\x1b[1;31mfa\x1b[0m\x1b[Kiled", "failed"],
  ["\x1b[31mERROR\x1b[m\x0f: no disk", "error:"],
  ["N\bNA\bAM\bME\bE _\bf_\bi_\bl_\be", '"name file"'],
  ["[\x1b]8;;https://example.com\x07-Wunused\x1b]8;;\x07]", "[-Wunused]"],
  ["could  not\tload users", '"not load"'],
  ["could not load users", "“not load”"],
  ["could not load users", '"not lo'],
  ["could not load users", "users\u3000load"],
  ['{"level": "error"}', '"level": "error"'],
  ['{"id":7}', '"id":7'],
  ['{"status":500,"path":"/","user":"bob"}', '"status":500 "user":"bob"'],
  ['{"id":7,"msg":"could not load"}', '"id":7 "could not load"'],
  ['relation "users" does not exist', '"relation "users" does not exist"'],
  ["a => b (c*)", "=> (c*)"],
  ["GET / 500 12", '" 500 "'],
  ["✅ done", "✅"],
])("%j is found by %j", (text, query) => {
  const { match } = find(query, `before\n${text}\nafter`);
  expect(match).toMatchObject({ file: 0, line: 2 });
  expect(marks(match.excerpt, query)).toMatch(/\[.+\]/u);
});

test.each([
  ["could not load users", '"users load"'],
  ["could not load users", "“users load”"],
  ["could not\nload users", '"not load"'],
  ["could not load users", "load absent"],
  ["192.168.20.1", "192.168.1.20"],
  ["192x168", "192.168"],
  ["バス", "パス"],
  ["バス", "ハ"],
  ["각", "가"],
  ["мой", "мои"],
  ["काम", "कम"],
  ["ข้าว", "ข่าว"],
  ["a ≠ b", "="],
  ["\x1b[31mred", "31m"],
  ["GET / 1500 12", '" 500 "'],
  ['{"id":8,"n":7}', '"id":7'],
  ['relation "users" does exist, not', '"relation "users" does not exist"'],
])("%j is not found by %j", (text, query) => {
  expect(find(query, text)).toBeUndefined();
});

test("terms may be spread over labels and files, but no term over two of them", () => {
  const texts = ["one\nalpha", "beta"];
  expect(find("beta deploy alpha", texts, ["Deploy"]).match).toMatchObject({ file: 0, line: 2 });
  expect(find("deploy", texts, ["Deploy"])).toEqual({ match: null });
  expect(find("alphabeta", texts)).toBeUndefined();
  expect(find('"deploy notes"', texts, ["Deploy", "notes"])).toBeUndefined();
});

test("the line shown is the first with the most terms, however far down it is", () => {
  const text = `load\n${"filler\n".repeat(20_000)}users\n  load users\r\nload users again`;
  expect(find("users load", ["load", text]).match).toEqual({
    file: 1,
    line: 20_003,
    excerpt: "load users",
  });
});

test.each(["utf-8", "utf-16le"])(
  "no word of %s is lost between two pieces of the text",
  (charset) => {
    for (let padding = 16_370; padding < 16_390; padding++) {
      const bytes = Buffer.from(`\n${"x".repeat(padding)}😀接続 \x1b[1mok`, charset);
      const hit = findTerms({ labels: [], files: [{ bytes, charset }] }, termsOf('"x😀接続 ok"'));
      expect(hit.match.line).toBe(2);
    }
  },
);

test("lines are counted as the reader counts them", () => {
  expect(find("third", "first\rsecond\rthird").match.line).toBe(3);
  expect(find("done", "first\n10%\r99%\rdone").match.line).toBe(2);
});

test.each(["x", "é", "e\u0301", "ß", "😀", "ﬃ", "\x1b[1mx"])(
  "a long line of %j is cut around its match",
  (filler) => {
    const { excerpt } = find("needle", `${filler.repeat(5001)}Néedle${filler.repeat(5001)}`).match;
    expect(excerpt).toMatch(/^….{1,40}Néedle.{1,120}…$/u);
    expect(excerpt.isWellFormed()).toBe(true);
  },
);

test("a word after a million accents is found", () => {
  expect(find("needle", `ж${"\u0323\u0301".repeat(500_000)} needle`).match.line).toBe(1);
});

test("marks cover whole characters of the text as it was written", () => {
  expect(marks("Cre\u0300me: STRAßE", "eme strass")).toBe("Cr[e\u0300me]: [STRAß]E");
  expect(marks("a  b a", '"a b"')).toBe("[a  b] a");
  expect(marks("plain", '""')).toBe("plain");
});
