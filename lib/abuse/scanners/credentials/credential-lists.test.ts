import { describe, expect, test } from "vitest";
import { inventor } from "@/bench/scanners/invent.js";
import { LOGIN_LISTS } from "@/bench/scanners/login-lists.js";
import { ORDINARY_LISTS } from "@/bench/scanners/ordinary-lists.js";
import { findCredentialList } from "./credential-lists";

const verdictOn = (text: string) => findCredentialList(text)?.verdict ?? "pass";

const verdictsOn = (name, shape) =>
  [0, 1, 2].map((seed) => verdictOn(shape(inventor(`${name} ${seed}`))));

function lines(count: number, row) {
  const a = inventor("lines");
  return Array.from({ length: count }, (_, n) => row(a, n)).join("\n");
}

const weak = (n: number) => ["123456", "qwerty", "summer2019"][n % 3];

describe.each([12, 500])("%i rows of three everyday passwords are hidden", (count) => {
  test.each([":", "|", ",", ";", ": ", " ", "\t", '","'])("joined by %j", (joiner) => {
    expect(verdictOn(lines(count, (a, n) => a.email() + joiner + weak(n)))).toBe("hide");
    expect(verdictOn(lines(count, (a, n) => a.handle() + joiner + weak(n)))).toBe("hide");
  });
});

test("of all layouts and habits, 95% are hidden and the rest go to review", () => {
  const verdicts = Object.entries(LOGIN_LISTS).flatMap(([name, shape]) => verdictsOn(name, shape));
  expect(verdicts).not.toContain("pass");
  expect(verdicts.filter((each) => each === "hide").length / verdicts.length).toBeGreaterThan(0.95);
});

test.each(Object.entries(ORDINARY_LISTS))("does not hide: %s", (name, shape) => {
  expect(verdictsOn(name, shape)).not.toContain("hide");
});

test.each(
  Object.entries({
    names: (a) => `${a.email()}:${a.name()}`,
    cities: (a) => `${a.email()},${a.city()}`,
    dates: (a) => `${a.email()}|${a.date()}`,
    ids: (a, n) => `${a.email()},${123400 + n}`,
    roles: (a) => `${a.email()}:${a.pick(["admin", "editor", "guest"])}`,
  }),
)("addresses beside %s do not even go to review", (_, row) => {
  expect(verdictOn(lines(60, row))).toBe("pass");
});

test.each(
  Object.entries({
    "dictionary words": (a) => `${a.email()},${a.word()}`,
    numbers: (a) => `${a.email()}:${a.digits(6)}`,
    "generated passwords or ids": (a) => `${a.email()},${a.characters(12)}`,
    "seed data": (a, n) => `add("${a.handle()}@example.com", "${weak(n)}");`,
    "nicknames, or passwords like them": (a) => `${a.email()},${a.word()}${a.below(100)}`,
    "an attacker's guesses": (a, n) =>
      `user=${a.pick(["root", "admin", "pi", "git"])} password=${weak(n)}`,
  }),
)("what is doubtful goes to review: %s", (_, row) => {
  expect(verdictOn(lines(60, row))).toBe("review");
});

test.each([":", "|", ",", " "])("bare rows joined by %j are hidden at any domain", (joiner) => {
  for (const domain of ["example.com", "shop.test", "corp.local"]) {
    const rows = lines(60, (a, n) => `${a.handle()}@${domain}${joiner}${weak(n)}`);
    expect(verdictOn(rows), domain).toBe("hide");
    expect(verdictOn(`email${joiner}password\n${rows}`), domain).toBe("review");
  }
});

test("words with digits are passwords after a bare colon", () => {
  expect(verdictOn(lines(60, (a) => `${a.email()}:${a.word()}${a.below(100)}`))).toBe("hide");
});

test("a table of words and what is made of them is not hidden", () => {
  const words = "dragon monkey summer winter shadow apple river table master flower house stone";
  const rows = words.split(" ").map((word) => `${word} -> ${word}123`);
  expect(verdictOn(rows.join("\n"))).toBe("pass");
});

test("a header tells nicknames from passwords, but does not excuse well-known ones", () => {
  const nicknames = lines(60, (a) => `${a.email()},${a.word()}${a.below(100)}`);
  expect(verdictOn(`email,nickname\n${nicknames}`)).toBe("pass");
  expect(verdictOn(`email,password\n${nicknames}`)).toBe("hide");
  expect(verdictOn(`email,city\n${lines(60, (a, n) => `${a.email()},${weak(n)}`)}`)).toBe("hide");
});

test("a list is found, at its place, after any amount of other text", () => {
  const before = "ana@post.invented,Oslo\n".repeat(20_000);
  const seen = findCredentialList(before + lines(60, (a, n) => `${a.email()}:${weak(n)}`));
  expect(seen?.verdict).toBe("hide");
  expect(seen?.offsets[0]).toBe(before.length);
});
