/**
 * @typedef {{ title: string, tests: { status: string }[] }} Spec
 * @typedef {{ title?: string, specs?: Spec[], suites?: Suite[] }} Suite Playwright's report, or a part.
 * @typedef {{ numPassedTests: number, numFailedTests: number }} UnitReport
 * @typedef {{ unit?: UnitReport, embedded?: Suite, services?: Suite, drills?: { kept: boolean }[] }} Reports
 * @typedef {{ passed: number, failed: number, flaky: string[], neverRun: string[] }} Tally
 */

/** @type {(suite?: Suite, path?: string[]) => { name: string, status: string }[]} */
function testsIn({ specs = [], suites = [] } = {}, path = []) {
  return [
    ...specs.flatMap(({ title, tests }) =>
      tests.map(({ status }) => ({ name: [...path, title].join(" › "), status })),
    ),
    ...suites.flatMap((suite) => testsIn(suite, [...path, suite.title])),
  ];
}

/** @type {(suite: Suite | undefined, status: string) => string[]} */
const namesWith = (suite, status) =>
  testsIn(suite)
    .filter((test) => test.status === status)
    .map(({ name }) => name);

/**
 * A failed command counts too, so that a lint error, which no report holds, never reads "0 failed".
 * @type {(reports: Reports, failedCommands: number) => Tally}
 */
export function tally({ unit, embedded, services, drills = [] }, failedCommands) {
  const count = (status) => namesWith(embedded, status).length + namesWith(services, status).length;
  const kept = drills.filter((verdict) => verdict.kept).length;
  const chosen = new Set(testsIn(services).map(({ name }) => name));
  const neverRun = services
    ? namesWith(embedded, "skipped").filter((name) => !chosen.has(name))
    : [];
  const failed =
    (unit?.numFailedTests ?? 0) + count("unexpected") + (drills.length - kept) + neverRun.length;

  return {
    passed: (unit?.numPassedTests ?? 0) + count("expected") + kept,
    failed: Math.max(failed, failedCommands),
    flaky: [
      ...namesWith(embedded, "flaky"),
      ...namesWith(services, "flaky").map((name) => `${name} (on services)`),
    ],
    neverRun,
  };
}

/** @type {(tally: Tally) => string} */
export function closingLine({ passed, failed, flaky }) {
  const counts = `${passed} passed, ${failed} failed`;
  if (flaky.length === 0) return counts;
  return `${counts}, ${flaky.length} needed a second try: ${flaky.join("; ")}`;
}
