/** It stands over several failed tests, and names none. */
export const FAILURES_HEADING =
  /^(\[ERROR\] )?(Failures:$|Errors:$|\d+ failing$|Failed tests:$|Tests in error:|There (was|were) \d+ (failure|error)|FAIL +\S+( \([\d. ]+m?s\))?$)/;

/** It says how a test failed. */
export const ASSERTION =
  /^(E {3,}\S|[\w.]*(Assertion\w*(Error|Failure)|ComparisonFailure)\b|Failed asserting |assertion .*failed|Failure\/Error: |Assert\.\w+(\(\))? [Ff]ail|(Error: )?expect\(.*\)\.(not|to|re))/;

/** A test that failed, or its assertion. */
export const FAILED_TEST = [
  FAILURES_HEADING,
  ASSERTION,
  /^(--- FAIL: |(FAIL|ERROR): \w+ \(|FAIL +\S|FAILED \S|not ok\b|\[ +FAILED +\] |(FAIL|ERROR) in \()/,
  /^(● (?!Console)\S.{3}|_{3,} \S.* _{3,}$|---- \S+ stdout ----|(• )?\[FAIL(ED)?\] |• Failure)/,
  /^((\d+\) )?(Failure|Error):$|Error Trace:|\d+\) (\S+::\w|test |doctest |\[\w+\] › )|(── |-- )(\d+\. )?(Failure|Error)\b)/,
  /^(Test [Cc]ase '.*' failed|Failed \S+ \[[<\d]|# +Failed test |\S+:\d+: (Failure|FAILED:)$|\S+ > .* FAILED$)/,
  /\*\*\* FAILED \*\*\*|<<< (FAILURE|ERROR)!|\bfailed on line \d|^Found errors in |^(Test Failed|Error During Test) at /,
  /^((Failure|Error) (→|->) |Failed example:$|Failing Scenarios:$)|\.\.\.\*failed\*$/,
];

/** A failed test or task, as a list or a summary names it. Its details may be elsewhere. */
export const LISTED_FAILURE = [
  /(\s|\.\.\.)\[?(FAIL|FAILED)\]?( \(.*\)| +\[ *\d+%\])?$|\.\.\. ERROR$|\*\*\*(Failed|Exception|Timeout)/,
  /^([✕✗✘✖×] +\S|FAIL: \S+$)|\.{5}Failed$/,
  /^(\* What went wrong|\[ERROR\] Failed to execute goal)/,
];
