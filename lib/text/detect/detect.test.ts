import { expect, test } from "vitest";
import { languageId } from "@/lib/text/languages";
import { detectLanguage, SAMPLE_SIZE } from "./detect";

const code = {
  javascript: 'const fs = require("fs");\nconsole.log(fs.readdirSync("."));',
  typescript: "export function twice(n: number): number {\n  return n * 2;\n}\ntype Id = string;",
  python: "def twice(n):\n    return n * 2",
  go: 'package main\n\nfunc main() {\n\tfmt.Println("hi")\n}',
  rust: 'fn main() {\n    println!("hi");\n}',
  java: 'class Hi {\n  public static void main(String[] a) {\n    System.out.println("hi");\n  }\n}',
  c: '#include <stdio.h>\nint main(void) {\n  printf("hi");\n}',
  cpp: '#include <iostream>\nint main() {\n  std::cout << "hi";\n}',
  csharp: 'using System;\nConsole.WriteLine("hi");',
  kotlin: 'fun main() {\n  val name = "you"\n  println(name)\n}',
  swift: "import Foundation\nfunc twice(_ n: Int) -> Int {\n  return n * 2\n}",
  "objective-c":
    '#import "Tea.h"\n@implementation Tea\n- (void)brew {\n  [self.pot heat];\n}\n@end',
  scala:
    "case class Tea(name: String)\nobject Pot extends App {\n  def twice(n: Int): Int = n * 2\n}",
  php: '<?php echo "hi";',
  perl: 'use strict;\nmy $name = "you";',
  ruby: "def greet(names)\n  names.each do |name|\n    puts name\n  end\nend",
  lua: "local function twice(n)\n  return n * 2\nend",
  shellscript: 'for f in *.txt; do\n  echo "$f"\ndone',
  powershell: "$files = Get-ChildItem .\n$files | Sort-Object Length",
  sql: "SELECT name\nFROM users\nWHERE id = 1;",
  html: '<div class="note">\n  <p>Hello</p>\n</div>',
  xml: "<order>\n  <item>tea</item>\n</order>",
  css: ".note {\n  color: red;\n}",
  json: '{\n  "name": "tea",\n  "sizes": [1, 2.5e3, null]\n}',
  yaml: "services:\n  web:\n    image: nginx\n    ports:\n      - 80:80",
  toml: '[package]\nname = "tea"\nversion = "1.0.0"',
  ini: "[mail]\nhost=localhost\nport=25",
  markdown: "# Tea\n\nSee [the guide](https://example.com).\n\n```js\nconst a = 1;\n```",
  diff: "--- a/x.py\n+++ b/x.py\n@@ -1 +1 @@\n-import os\n+import sys",
  docker: "FROM node:20\nWORKDIR /app\nRUN npm ci",
  make: ".PHONY: all\nall: main.o\n\t$(CC) -o app main.o",
  nginx: "server {\n  listen 80;\n  root /srv;\n}",
  terraform: 'resource "aws_s3_bucket" "logs" {\n  bucket = "logs"\n}',
};

test.each(Object.entries(code))("%s is recognised, with LF or CRLF", (id, text) => {
  expect(detectLanguage(text)).toBe(id);
  expect(detectLanguage(text.replaceAll("\n", "\r\n"))).toBe(id);
  expect(languageId(id)).toBe(id);
});

test.each([
  [
    "scala",
    'name := "tea"\nscalaVersion := "3.3.1"\nlibraryDependencies += "org.tea" %% "pot" % "1.0"',
  ],
  [
    "objective-c",
    "#import <Foundation/Foundation.h>\n@interface Tea : NSObject\n@property NSString *name;\n@end",
  ],
  [
    "swift",
    "struct Tea: Codable {\n  let name: String\n  init(name: String) {\n    self.name = name\n  }\n}",
  ],
  [
    "swift",
    'let name = "you"\nguard let pot = pots.first else { return }\nprint("Hello, \\(name)")',
  ],
])("a build file, a header or a snippet without imports is %s", (id, text) => {
  expect(detectLanguage(text)).toBe(id);
});

const plain = {
  nothing: "",
  "a word": "hello",
  prose: "Select a class from the list.\nimport duties are due on Friday;\nlet me know if not.",
  notes: "Shopping:\n- tea\n- milk",
  "a list with labels": "- (USA) New York\n- (UK) London, by train\n- (EU) Paris or Rome",
  "a log with tags": "[main info] started;\n[main info] listening;\n[pool warn] slow;",
  "a letter's headers": "From: a@example.com\nTo: b@example.com\nSubject: lunch",
  "a log": '2025-01-01 10:00:00 INFO {"a": 1}\n2025-01-01 10:00:01 ERROR x === y;',
  "a kernel log": "[    0.000000] Booting\n[    0.120000] Memory: 4096K",
  "a Python traceback":
    'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n    import tea\nImportError: no tea',
  "a Node stack trace":
    "const a = b.c;\n          ^\nTypeError: b is null\n    at run (/a.js:1:11)\n    at /a.js:5:1",
  "a compiler's complaint":
    "error[E0425]: cannot find x\n --> a.rs:2:5\n  |\n2 |     let mut y = x;\n  |",
  "a terminal capture": "$ cat a.py\nimport os\nprint(os.name)\n$ python a.py\nposix",
  "coloured output": "\u001B[32mconst a = 1;\u001B[0m\nconst b = 2;\nconst c = 3;",
};

test.each(Object.entries(plain))("%s stays plain text", (_, text) => {
  expect(detectLanguage(text)).toBe("text");
});

test("minified JSON is JSON wherever it is cut off", () => {
  const json = JSON.stringify([{ id: 1, note: 'a "b" \\ c', ok: false, next: null, n: -1.5e-9 }]);
  for (let end = 8; end <= json.length; end++) {
    expect(detectLanguage(json.slice(0, end))).toBe("json");
  }
});

test("a licence at the top is passed over", () => {
  const licence = `/*\n${"You may use this work as you see fit.\n".repeat(80)}*/\n`;
  expect(detectLanguage(licence + code.go)).toBe("go");
});

test("only the start is read", () => {
  expect(detectLanguage("\n".repeat(SAMPLE_SIZE) + code.go)).toBe("text");
});
