import { expect, test } from "vitest";
import { closingLine, tally } from "./tally.js";

/** Playwright's report of one file with one group of tests, given as title and status. */
function reportOf(statuses) {
  const specs = Object.entries(statuses).map(([title, status]) => ({ title, tests: [{ status }] }));
  return { suites: [{ title: "burn.spec.ts", specs: [], suites: [{ title: "a race", specs }] }] };
}

test("every runner's results are added up", () => {
  const reports = {
    unit: { numPassedTests: 10, numFailedTests: 1 },
    embedded: reportOf({ one: "expected", two: "unexpected" }),
    services: reportOf({ one: "expected", two: "unexpected" }),
    drills: [{ kept: true }, { kept: false }],
  };
  expect(closingLine(tally(reports, 3))).toBe("13 passed, 4 failed");
});

test("a test that needed a second try is named, and is not counted as passed", () => {
  const embedded = reportOf({ one: "expected", two: "flaky" });
  const services = reportOf({ one: "flaky" });
  expect(closingLine(tally({ embedded, services }, 0))).toBe(
    "1 passed, 0 failed, 2 needed a second try: " +
      "burn.spec.ts › a race › two; burn.spec.ts › a race › one (on services)",
  );
});

test("a command that failed without a report is a failure", () => {
  expect(closingLine(tally({}, 1))).toBe("0 passed, 1 failed");
});

test("a test that is skipped on the embedded parts must be chosen for services", () => {
  const embedded = reportOf({ chosen: "skipped", forgotten: "skipped", impossible: "skipped" });
  const services = reportOf({ chosen: "expected", impossible: "skipped" });
  expect(tally({ embedded, services }, 0)).toMatchObject({
    failed: 1,
    neverRun: ["burn.spec.ts › a race › forgotten"],
  });
});
