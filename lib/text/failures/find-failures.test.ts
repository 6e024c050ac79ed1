import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findFailures } from "./find-failures";

const noise = (count) => Array.from({ length: count }, (_, n) => `Unpacking redis-errors ${n}`);
const logOf = (...parts) => `${parts.flat().join("\n")}\n`;
const causeIn = (...parts) => findFailures(logOf(...parts))[0]?.summary;

const C_ERROR = "price.c:4:50: error: ‘total’ undeclared";
const ECHOES = ["make: *** [Makefile:3: all] Error 1", "npm ERR! code ELIFECYCLE"];

test.each([
  ["a C compiler", [C_ERROR, "    4 | return total;"], C_ERROR],
  [
    "a linker",
    ["a.c:(.text+0x8): undefined reference to `sum'", "collect2: error: ld returned 1 exit status"],
    /undefined reference/,
  ],
  ["TypeScript", ["a.ts(1,7): error TS2322: Type 'string' is not a number."], /TS2322/],
  [
    "Rust",
    ["error[E0308]: mismatched types", " --> src/lib.rs:3:17", "error: could not compile `shop`"],
    /E0308/,
  ],
  ["Go's compiler", ["# shop/cart", "cart/cart.go:9:2: undefined: total"], /undefined: total/],
  [
    "a Go test",
    ["--- FAIL: TestSum (0.00s)", "    sum_test.go:8: got 3", "FAIL", "ok  \tshop/cart\t0.01s"],
    /TestSum/,
  ],
  [
    "a panic",
    ["panic: runtime error: index out of range", "", "goroutine 1 [running]:", "exit status 2"],
    /index out of/,
  ],
  [
    "pytest",
    [
      "a.py::test_sum FAILED",
      "",
      "____ test_sum ____",
      "",
      "E       assert 2 == 3",
      "=== 1 failed in 0.1s ===",
    ],
    "test_sum — assert 2 == 3",
  ],
  [
    "Node",
    ["TypeError: Cannot read properties of null", "    at main (/srv/a.js:1:5)"],
    /^TypeError/,
  ],
  ["a linter", ["shop/a.py:3:1: F401 'os' imported but unused"], /F401/],
  ["npm", ["npm error code E404", "npm error 404 Not Found - GET /left-padd"], /404 Not Found/],
  ["a kill", ["run.sh: line 3:  4242 Killed   node build.js"], /Killed/],
  ["a time-out", ["No output has been received in the last 10m0s"], /No output/],
  ["a service", ["2026-01-01 10:00:00 ERROR pool: connection refused"], /connection refused/],
  [
    "JSON lines",
    ['{"level":"info","msg":"0 errors"}', '{"level":"error","msg":"no route"}'],
    /no route/,
  ],
  ["PostgreSQL", ["2026-01-01 10:00:00.2 UTC [1] FATAL: no pg_hba.conf"], /^\[1\] FATAL/],
  ["a build inside Ant", ["    [javac] Cart.java:3: error: ';' expected"], /';' expected/],
  ["a build inside Turborepo", ["web:build: Type error: 'total' is unknown"], /'total' is unknown/],
  ["GitHub's command", ["^[[31mFAIL^[[0m: test_sum (cart.Tests)"], "FAIL: test_sum (cart.Tests)"],
  ["dnf", ["No match for argument: zlibb-devel", "ERROR: Command failed:"], /zlibb/],
  ["Kubernetes' events", ['  Warning  Failed  2m  kubelet  Failed to pull image "shop:9"'], /pull/],
  [
    "a fatal record",
    ['{"level":"error","msg":"retry"}', '{"level":"fatal","msg":"no db"}'],
    /no db/,
  ],
  ["a copied web page", [C_ERROR.replaceAll(" ", "\u00A0")], C_ERROR],
  ["Ansible", ['fatal: [web]: UNREACHABLE! => {"msg": "no route"}'], /no route/],
  ["Prettier", ["[warn] a.js", "[warn] Code style issues found in 1 file."], /Code style/],
])("the cause is found in the words of %s, and not in its echoes", (_, lines, summary) => {
  expect(causeIn(noise(200), lines, "", ECHOES)).toMatch(summary);
});

// The line that says most is marked with an arrow.
test.each([
  [
    "totals — expect(received).toBe(expected)",
    ["FAIL ./cart.test.js", "  ● totals", "", "→    expect(received).toBe(expected)"],
  ],
  [
    "waits — Error: Timeout of 50ms exceeded.",
    ["  1 failing", "", "  1) waits:", "→     Error: Timeout of 50ms exceeded."],
  ],
  ["✖ sums — AssertionError: expected 3", ["✖ sums", "→  AssertionError: expected 3"]],
  ["test_sum — assert 2 == 3", ["____ test_sum ____", ...noise(80), "→E       assert 2 == 3"]],
  [
    "FAIL: TestSum (0.00s) — sum_test.go:8: got 2",
    ["=== RUN   TestSum", "→    sum_test.go:8: got 2", "--- FAIL: TestSum (0.00s)"],
  ],
  [
    "FAIL: TestSum (0.00s)",
    ["→--- FAIL: TestSum (0.00s)", "=== RUN   TestLog", "    log_test.go:3: retrying"],
  ],
  [
    "sum — no such price",
    ["---- sum stdout ----", "thread 'sum' (41) panicked at src/lib.rs:3:5:", "→no such price"],
  ],
  [
    "Execution failed for task ':jar'. — Could not find shop:cart:9.",
    [
      "* What went wrong:",
      "Execution failed for task ':jar'.",
      "> No files.",
      "→   > Could not find shop:cart:9.",
    ],
  ],
  [
    "src/cart.js — 2:1 error 'totl' is not defined",
    ["src/cart.js", "  1:5  warning  'a' is unused", "→  2:1  error  'totl' is not defined"],
  ],
  [
    "ERROR sync stopped — KeyError: 'port'",
    [
      "ERROR sync stopped",
      "Traceback (most recent call last):",
      '  File "a.py"',
      "→KeyError: 'port'",
    ],
  ],
])("a report is shown at the line that says most: %s", (summary, marked) => {
  const line = 4 + marked.findIndex((each) => each.startsWith("→"));
  const lines = marked.map((each) => each.replace("→", ""));
  expect(findFailures(logOf(noise(3), lines))[0]).toMatchObject({ line, summary });
});

test("a failed test's passage runs from its name to what it received", () => {
  const report = ["  ● totals", "", "    expect(received).toBe(expected)", "", "    Received: 2"];
  const log = logOf("FAIL ./cart.test.js", "  ✓ lists", "", report, "", "Done in 2 s");
  expect(findFailures(log)[0]).toMatchObject({ firstLine: 4, line: 6, lastLine: 8 });
});

test("a trace gives its root cause", () => {
  const python = [
    "Traceback (most recent call last):",
    '  File "a.py", line 3',
    "    load()",
    "KeyError: 'port'",
    "",
    "During handling of the above exception, another exception occurred:",
    "",
    "Traceback (most recent call last):",
    '  File "a.py", line 5',
    "RuntimeError: bad config",
  ];
  expect(findFailures(logOf(noise(2), python))[0]).toMatchObject({
    firstLine: 3,
    line: 6,
    summary: "KeyError: 'port'",
  });

  const frames = Array.from({ length: 60 }, (_, n) => `\tat shop.Cart.step${n}(Cart.java:${n})`);
  const java = [
    'Exception in thread "main" java.lang.IllegalStateException: no port',
    frames,
    "Caused by: java.io.IOException: unreadable",
    frames,
    "Caused by: java.net.BindException: in use",
    "\t... 9 more",
  ];
  expect(findFailures(logOf(...java))[0]).toMatchObject({
    line: 123,
    summary: expect.stringMatching(/in use/),
  });
});

const STAMP = "2026-01-01T10:00:00.1234567Z";
const RUNNERS = {
  "GitHub Actions": [
    `${STAMP} `,
    "##[group]Run make",
    "##[error]Process completed with exit code 2.",
  ],
  "the gh command": [
    `test\tRun make\t${STAMP} `,
    "##[group]Run make",
    "##[error]Process completed with exit code 2.",
  ],
  GitLab: [`${STAMP} 01O `, "\x1b[32;1m$ make\x1b[0;m", "\x1b[31;1mERROR: Job failed: exit code 2"],
  Travis: [
    "",
    "travis_time:start:0a\r\x1b[0K$ make\r",
    '\x1b[31;1mThe command "make" exited with 2.\x1b[0m\r',
  ],
  Jenkins: [`[${STAMP}] `, "[Pipeline] sh", "ERROR: script returned exit code 2"],
  Docker: [
    "#9 12.34 ",
    "Step 4/9 : RUN make",
    'ERROR: process "/bin/sh -c make" did not complete successfully: exit code: 2',
  ],
  CodeBuild: [
    "[Container] 2026/01/01 10:00:00.1 ",
    "Running command make",
    "Command did not exit successfully make exit status 2",
  ],
  Compose: ["web-1  | ", "$ make", "Exited with code 2"],
  systemd: [
    "Jan  1 10:00:00 web shop[412]: ",
    "Started shop.service.",
    "shop.service: Main process exited, code=exited, status=2",
  ],
  Kubernetes: [`${STAMP} stderr F `, "$ make", "Command exited with code 2"],
};

test.each(Object.entries(RUNNERS))(
  "under %s, the failed command's error outranks others",
  (_, [prefix, start, exit]) => {
    const coloured = "10%\r\x1b[K\x1b[1mprice.c:4:50: \x1b[31merror:\x1b[0m ‘total’ undeclared";
    const lines = [
      start,
      "probe.c:1:1: error: a probe that may fail",
      noise(40),
      start,
      noise(40),
      prefix ? C_ERROR : coloured,
      noise(300),
      exit,
      start,
      "fatal: no artefacts to upload",
    ];
    const log = logOf(lines.flat().map((line) => prefix + line));
    expect(findFailures(log)[0]).toMatchObject({ line: 84, summary: C_ERROR });
  },
);

test.each([
  ["GitLab", "$ make", "Running after_script", "ERROR: Job failed: exit code 1"],
  [
    "Jenkins",
    "[Pipeline] sh",
    "[Pipeline] { (Declarative: Post Actions)",
    "ERROR: script returned exit code 1",
  ],
])("what %s runs to tidy up is not the failed command", (_, start, tidying, exit) => {
  expect(causeIn(start, "The budget is spent", tidying, start, "rm: cannot remove 'a'", exit)).toBe(
    "The budget is spent",
  );
});

test("a clone that failed under Jenkins leads with git's own words", () => {
  const echo = "ERROR: Error cloning remote repo 'origin'";
  const frames = Array.from({ length: 40 }, (_, n) => `\tat hudson.Run.step${n}(Run.java:${n})`);
  const git = [
    'hudson.plugins.git.GitException: Command "git fetch" returned status code 128:',
    "stdout: ",
    "stderr: fatal: Authentication failed",
  ];
  expect(causeIn(echo, git, frames, echo, "Finished: FAILURE")).toMatch(/Authentication failed/);
});

test("a whole job of GitHub's has failed only if it marks an error", () => {
  const job = (...end) => ["##[group]Run ./probe", C_ERROR, "##[group]Run shop/release@v1", ...end];
  expect(causeIn(job("Post job cleanup."))).toBeUndefined();
  expect(causeIn(job("##[error]No such tag", "Post job cleanup."))).toBe("No such tag");
});

test.each([
  ["##[group]Run make", "Post job cleanup.", "##[error]Process completed with exit code 2."],
  ["$ make", "Cleaning up project directory\nJob succeeded", "ERROR: Job failed: exit code 2"],
])("a job that passed does not hide the next one's failure: %s", (start, end, exit) => {
  expect(causeIn(start, "ERROR: slow mirror", end, start, "The budget is spent", exit)).toBe(
    "The budget is spent",
  );
});

test("an error that is printed over and over is given once", () => {
  const repeats = Array.from({ length: 200 }, (_, n) => [
    `ERROR job ${1000 + n}: busy`,
    ...noise(40),
  ]);
  const log = logOf("$ make", ...repeats, "The budget is spent", "Exited with code 1");
  expect(findFailures(log).map(({ summary }) => summary)).toEqual([
    "ERROR job 1000: busy",
    "The budget is spent",
  ]);
});

test("an error that a tool outlived counts for less than a later one", () => {
  const probe = ["probe.c:1:1: error: a probe that may fail", "[INFO] BUILD SUCCESS"];
  expect(causeIn("$ make", probe, "fatal: no such tag", "Exited with code 1")).toMatch(/such tag/);
});

test("a command that timed out is shown by its last words, above an earlier error", () => {
  const lines = ["$ make", "ERROR: slow mirror", ...noise(60), "Linking shop"];
  expect(causeIn(lines, "Exited with code 124")).toBe("Linking shop");
  expect(causeIn(lines, "Exited with code 1")).toBe("ERROR: slow mirror");
});

test("the further answers try other explanations", () => {
  const tests = Array.from({ length: 9 }, (_, n) => [`not ok ${n} - case ${n}`, "", ...noise(40)]);
  const log = logOf("$ make", ...tests, "The budget is spent", "Exited with code 1");
  expect(
    findFailures(log)
      .map(({ summary }) => summary)
      .slice(0, 3),
  ).toEqual(["not ok 0 - case 0", "not ok 8 - case 8", "The budget is spent"]);
});

test("of several failures the first leads, the last comes next, and at most five are given", () => {
  const tests = Array.from({ length: 9 }, (_, n) => [`not ok ${n} - case ${n}`, "", ...noise(40)]);
  expect(findFailures(logOf(...tests)).map(({ line }) => line)).toEqual([1, 337, 43, 85, 127]);
});

test("a command that gave no sign is shown by its last words", () => {
  const exit = 'The command "./check" exited with 1.';
  expect(causeIn("$ ./check", noise(50), "Run make docs first", "------", ECHOES, "", exit)).toBe(
    "Run make docs first",
  );
  expect(causeIn("$ ./check", "", exit)).toBe(exit);
});

const PRINTED = [
  "ERROR:root:load failed",
  "Traceback (most recent call last):",
  '  File "a.py"',
  "ValueError: expected",
];

test.each([
  [
    "names and zeros",
    [
      noise(9),
      "Compiling thiserror v1.0",
      "✓ throws an error on failure",
      "test fails_on_error ... ok",
      "0 errors, 0 failed",
    ],
  ],
  [
    "warnings",
    [
      "a.c:4:17: warning: unused variable ‘error’",
      "npm WARN deprecated fail-fast",
      "make: [clean] Error 1 (ignored)",
    ],
  ],
  ["unittest", [PRINTED, "Ran 2 tests in 0.001s", "", "OK"]],
  ["pytest", [PRINTED, "=== 2 passed, 1 xfailed in 0.1s ==="]],
  ["Jest", ["Error: expected boom", "    at a.js:1:1", "Tests:       2 passed, 2 total"]],
  ["Cargo", ["thread 'boom' panicked at src/lib.rs:1:60:", "test result: ok. 2 passed; 0 failed"]],
  ["pytest's coverage", ["____ coverage: platform linux ____", "=== 2 passed in 0.1s ==="]],
  ["ESLint", ["a.js", "  1:5  warning  'error' is unused", "✖ 1 problem (0 errors, 1 warning)"]],
  ["Maven", ["[ERROR] cannot reach the cache", "[INFO] BUILD SUCCESS", "[INFO] Total time: 2 s"]],
  [
    "a job that was let fail once",
    [C_ERROR, 'The command "make" exited with 2.', "Done. Your build exited with 0."],
  ],
  [
    "Docker",
    [
      "#7 2.2 open: /run/bus: No such file or directory",
      "#8 naming to docker.io/library/shop done",
    ],
  ],
])("a log that passed has no failure: %s", (_, lines) => {
  expect(causeIn(...lines)).toBeUndefined();
});

test.each([
  "lib/text/failures/forms/causes.ts",
  "lib/http/problems.ts",
  "docs/api.md",
  "docs/operating.md",
  "CHANGELOG.md",
])("source code and prose have no failure: %s", (path) =>
  expect(findFailures(readFileSync(path, "utf8"))).toEqual([]),
);

test("a letter that mentions an error has no failure", () => {
  const letter = ["Hi all,", "the deploy failed yesterday.", "Error: we forgot the key.", "Thanks"];
  expect(causeIn(letter)).toBeUndefined();
});

test("a list with crosses has no failure", () => {
  expect(
    causeIn("Today", "✗ buy milk", "❌ pay the rent", "Problem 1: add 2 and 2"),
  ).toBeUndefined();
});

test("a manual that quotes an error has no failure", () => {
  expect(causeIn(noise(3), "## Errors", "```text", C_ERROR, "```")).toBeUndefined();
});

test("the cause is found at the end of a log in which every line is worth a look", () => {
  expect(findFailures(`${"no errors\n".repeat(100_000)}${C_ERROR}`)[0].line).toBe(100_001);
});

test("any log gives passages that lie within it, apart, with one plain line each", () => {
  const forms = [
    C_ERROR,
    ...ECHOES,
    ...PRINTED,
    "",
    "\x1b[",
    "$ make",
    "not ok 1\x07\u202E",
    "Exited with code 1",
    "\tat a.B.c()",
    "Caused by: a.b.CError",
    "😀".repeat(151),
    "* What went wrong:",
    "  1 failing",
    "● totals",
    "1)",
    "> ",
    "--- FAIL: TestSum",
    "a_test.go:1: got 2",
    "##[error]",
    "Running after_script",
    "Finished: FAILURE",
  ];
  const logs = fc.array(fc.constantFrom(...forms), { minLength: 1, maxLength: 80, size: "max" });
  const isSound = fc.property(logs, (lines) => {
    const taken = new Set();
    for (const { firstLine, line, lastLine, summary } of findFailures(logOf(lines))) {
      const order = [1, firstLine, line, lastLine, lines.length];
      expect(order).toEqual(order.toSorted((a, b) => a - b));
      expect(summary).toMatch(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]{1,200}$/u);
      for (let each = firstLine; each <= lastLine; each++)
        expect(taken.size + 1).toBe(taken.add(each).size);
    }
  });
  fc.assert(isSound, { seed: 1, numRuns: 300 });
});
