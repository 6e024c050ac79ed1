import { at } from "./place";

/** A tool says that all its work went well. */
export const PASSED = [
  /^(\[INFO\] )?BUILD SUCCESS/,
  /^(\[success\] |Build succeeded|\*\* \w+ SUCCEEDED|Successfully (built|tagged)|naming to \S+ .*done$)/,
  /^(OK( \(.*\))?$|PASS$|ok\s+\S+\s+(\(cached\)|[\d.]+s)|test result: ok\.)/,
  /^(=+ |Tests:? +)?\d+ passed\b(?!.*\b[1-9]\d* (failed|errors?))/,
  /^(\d+ passing\b|[#ℹ] fail +0$|100% tests passed|All (tests|checks|specs) (passed|successful))/,
  /^\d+ (examples|tests|runs|specs)\b.* 0 failures(?!, [1-9]\d* errors)/,
  /^(\[INFO\] )?Tests run: \d+, Failures: 0, Errors: 0/,
  /^(Finished `?(dev|release|test)\b|Passed! +- Failed: +0|Result: (PASS|SUCCESS)$|Test Suite Passed)/,
  /^(✖ \d+ problems? \(0 errors|Success: no issues found|webpack \S+ compiled successfully)/,
];

export const PASSED_TEST = [
  /^(✓|✔|√|ok( \d|$)|PASS(ED)?\b|--- (PASS|SKIP)|\[ +OK +\]|Passed \S+ \[)/,
  /(\.\.\. ?|\s)(ok|OK|PASSED|SKIPPED|XFAIL|ignored)( +\[ *\d+%\]| \([\d.]+m?s\))?$/,
];

/** Lines that only sound bad. */
export const HARMLESS = [
  /^(=== RUN|\[ +RUN +\]|# Subtest|_+ coverage: )/,
  /^(npm (WARN|warn)|(##)?\[?(WARN(ING)?\b(?!: (DATA RACE|\w+Sanitizer))|[Ww]arn(ing)?\b(?! +(Failed|BackOff|Unhealthy)|\] Code style)|DEBUG|debug|W:|note:|hint:)|update-alternatives:)/,
  /^(checking |-- (Performing|Looking)|Compiling |Downloa|Installing |Fetching |Get:\d|\[command\])/,
  // A script, as a runner or a shell prints it before running it.
  /^((\+{1,3} )?(echo|printf|export) |(el)?if .*; then$)/,
  // The head of `systemctl status`.
  /^([●×] \S+\.service|Active: |Process: \d|Main PID: )/,
  // A field of an object, in code or in a dump.
  /^[Ee]rror: (\S*|'[^']*'|"[^"]*")[,;{(]$/,
  /^The command "|\(ignored\)$|# (TODO|SKIP)|^\d+:\d+ +warning |^(# )?X?(FAIL|ERROR): +0$/,
  at(String.raw`PLACE[\d:,)-]*:? (warning|Warning|note|\w+Warning)\b`),
];
