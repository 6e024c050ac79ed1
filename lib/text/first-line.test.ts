import { expect, test } from "vitest";
import { firstLineOf } from "./first-line";

test.each([
  ["\n\n  hello\r\nworld", "hello"],
  ["#!/bin/sh\nset -euo pipefail\n\n# Backs up the shop\ntar c .", "Backs up the shop"],
  ["/**\n * Prices an order.\n */", "Prices an order."],
  ["/* Prices an order. */", "Prices an order."],
  ["=== Build log ===", "Build log"],
  ["password: ***", "password: ***"],
  ["#include <stdio.h>\n", "#include <stdio.h>"],
  ['{\n  "name": "shop",\n}', '"name": "shop",'],
  ['<?xml version="1.0"?>\n<project>', "<project>"],
  ["========\nRelease notes\n========", "Release notes"],
  ["2025-01-01T10:00:00.123Z \x1b[32mINFO\x1b[0m started", "INFO started"],
  ["Jan  5 10:00:00 web sshd: closed\n", "web sshd: closed"],
  ["first\nsecond", "first"],
  ["old\rmac", "old"],
  ["\x1b[2K 10%\rdownloaded\nnext", "downloaded"],
  ["无法连接", "无法连接"],
  ["1\n2\n10", "1"],
  ["x = 1\nprint(x)", "x = 1"],
  [":-)", ":-)"],
  [" \n\t\n", ""],
  ["😀".repeat(200), "😀".repeat(120)],
])("the first line of %j is %j", (text, line) => {
  expect(firstLineOf(text)).toBe(line);
});
