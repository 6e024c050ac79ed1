// The forms in which tools tell of failure. Each is tried on a line without its indent.

const SOURCE_FILE = String.raw`[^\s:(]*\.[a-zA-Z]\w{0,9}`;
const PLACE = String.raw`(?:[A-Z]:)?${SOURCE_FILE}(?:: ?\d+|\(\d+|:\[\d+)`;
const at = (rest: string): RegExp => new RegExp(`^${rest.replace("PLACE", PLACE)}`);

/** Of all that npm prints when it fails, only these lines say why. */
const NPM_CAUSE = String.raw`(404|ERESOLVE|notarget|network|enoent|[Mm]issing|Invalid|Unexpected|Error:|.*\berror: )`;

/** A runner says that a command has failed. */
const EXIT = [
  /^The command ".*(exited with [1-9]|failed 3 times)/,
  /^(" |.{0,200}" )(failed and )?exited with [1-9]\d*( during \S*)?\.?$/,
  /^(##\[error\]|Error: )(Process completed with|The process .* failed with|\S+ exited with) (exit )?code/,
  /^ERROR: (Job failed|script returned exit code)/,
  /^Build step .* marked build as failure/,
  /^(Exited with code|Command exited with code|🚨 Error: The command exited with status) \D*[1-9]/,
  /^(ERROR: )?(failed to (solve|build): .*)?process ".* did not complete successfully/,
  /^The command '.*' returned a non-zero code/,
  /: (Main|Control) process exited, code=/,
];

/** A runner starts a command, or says that one went well. */
const STEP = [
  /^\$ \S/,
  /^The command ".*exited with 0\./,
  /^##\[(group\]Run |section\]Starting)/,
  /^\[Pipeline\] (sh|bat|stage)$/,
  /^Step \d+\/\d+ : /,
  /^Start(ing|ed) \S+\.service/,
];

/** A runner says that the whole job went well. */
const JOB_PASSED = [/^(Done\. Your build exited with 0|Job succeeded$|Finished: SUCCESS)/];

/** A tool says that all its work went well. */
const PASSED = [
  /^(\[INFO\] )?BUILD SUCCESS/,
  /^(\[success\] |Build succeeded|\*\* \w+ SUCCEEDED|Successfully (built|tagged)|naming to \S+ .*done$)/,
  /^(OK( \(.*\))?$|PASS$|ok\s+\S+\s+(\(cached\)|[\d.]+s)|test result: ok\.)/,
  /^(=+ |Tests:? +)?\d+ passed\b(?!.*\b[1-9]\d* (failed|errors?))/,
  /^(\d+ passing\b|[#ℹ] fail +0$|100% tests passed|All tests (passed|successful))/,
  /^\d+ (examples|tests|runs|specs)\b.* 0 failures(?!, [1-9]\d* errors)/,
  /^Finished `?(dev|release|test)\b/,
];

/** Lines that only sound bad. */
const HARMLESS = [
  /^(✓|✔|√|ok \d|PASS\b|--- (PASS|SKIP)|=== RUN|\[ +(OK|RUN) +\]|# Subtest)/,
  /(\.\.\. ?|\s)(ok|OK|PASSED|SKIPPED|XFAIL|ignored)( +\[ *\d+%\])?$/,
  /^(npm (WARN|warn)|\[?(WARN(ING)?|[Ww]arn(ing)?|DEBUG|debug|W:|note:|hint:)|update-alternatives:)/,
  /^(checking |-- (Performing|Looking)|Compiling |Downloa|Installing |Fetching |Get:\d)/,
  // A field of an object, in code or in a dump.
  /^[Ee]rror: \S*[,{(]$/,
  /^The command "|\(ignored\)$|# (TODO|SKIP)/,
  at(String.raw`PLACE[\d:,)-]*:? (warning|Warning|note)\b`),
];

/** What follows from a failure, and does not say why. */
const ECHO = [
  /^g?make(\[\d+\])?: \*\*\* (\[|Waiting)|recipe for target .* failed|^ninja: build stopped/,
  new RegExp(`^npm (ERR!|error)(?! ${NPM_CAUSE})`),
  /^(✖ \d+ problems?|Execution halted|rake aborted!|Failed examples:|rspec \S+ #|> Task \S+ FAILED)/,
  /^Test suite \S+: FAIL$|^(error: )?subprocess-exited-with-error/,
  /^(error Command failed|info Visit \S+ for documentation|ELIFECYCLE|error: (could not compile|aborting due|test failed|build failed|Could not compile))/,
  /^(\[INFO\] )?BUILD (FAILED|FAILURE)|^FAILURE: Build failed|^\*\* \w+ FAILED|^Build FAILED/,
  /^\[(ERROR|error)\]($| +(->|To see|Re-run|For more|\[Help|After correcting|Total time|Tests run|mvn ))/,
  /^(FAIL(ED|URES)?!?$|FAILED \(|FAIL\s+\S+\s+([\d.]+s|\[)|test result: FAILED|exit status \d|ERRORS!)/,
  /^(=+ )?\d+ (failed|errors? generated)|^Tests?( Suites| Files)?:? .*\b[1-9]\d* failed|^[#ℹ] fail +[1-9]/,
  /^(collect2(\.exe)?: error|clang: error: linker|cc1\w*: .*treated as errors|compilation terminated)/,
  /^(ERROR: InvocationError|Done\. Your build exited|Your build has been stopped|Finished: FAILURE)/,
];

/** Compilers, linkers, crashes, kills and package managers: the cause in its own words. */
const CAUSE = [
  at(String.raw`(\[(ERROR|error)\] |e: |❌ +|##\[error\])PLACE`),
  at(String.raw`PLACE[\d:,)-]*(:| -)? ?(fatal )?([Ee]rror|ERROR|undefined\b)`),
  /^(fatal )?error(\[\w+\]| [A-Z]+\d+):|^(CMake Error|configure: error|xcodebuild: error|ERROR in |Module not found)/,
  /undefined reference to|^Undefined symbols|multiple definition of|ld: (cannot find|library not found)|unresolved external symbol/,
  /^(thread .* panicked at|panic: |fatal error: |Kernel panic|\*\* \([\w.]+\) )/,
  /(ERROR|WARNING): \w+Sanitizer|Segmentation fault|\(core dumped\)|Assertion .* failed|^terminate called/,
  /^(PHP )?(Fatal|Parse) error: |^FATAL ERROR: |^Exception in thread |^Unhandled [Ee]xception/,
  /^No output has been received|^The job (running on .* has )?exceeded|execution took longer than|Timeout has been exceeded/,
  /(^|\d +)Killed( |$)|OOMKilled|Out of memory: Kill|No space left on device|CrashLoopBackOff/,
  /^g?make(\[\d+\])?: \*\*\* No |error while loading shared libraries/,
  new RegExp(`^npm (ERR!|error) ${NPM_CAUSE}`),
  /^E: |^ERROR: (Could not find a version|No matching|Cannot install)/,
  /^(Your requirements could not be resolved|Bundler could not find|\* What went wrong)|(Could not resolve|unresolved) dependenc/,
];

/** A test that failed, or its assertion. */
const FAILED_TEST = [
  /^(--- FAIL: |(FAIL|ERROR): \w+ \(|FAIL +\S|FAILED \S|not ok\b|\[ +FAILED +\] |(FAIL|ERROR) in \()/,
  /^(● (?!Console)\S.{3}|[✕✗✘✖×] +\S|_{3,} \S.* _{3,}$|---- \S+ stdout ----|E {3,}\S)/,
  /^(Failure\/Error: |Failed asserting |(\d+\) )?(Failure|Error):$|Failures:$|\d+ failing$|Failed tests:|There (was|were) \d+ (failure|error))/,
  /^\d+\) (\S+::\w|test )|^[\w.]*Assertion(Failed)?Error\b|^Error Trace:/,
  /^(Test [Cc]ase '.*' failed|Failed \S+ \[[<\d]|# +Failed test )/,
  /\*\*\* FAILED \*\*\*|<<< (FAILURE|ERROR)!|\bfailed on line \d|^Found errors in /,
];

/** A failed test in a list of all tests. Its details may follow later. */
const LISTED_FAILURE = [
  /(\s|\.\.\.)\[?(FAIL|FAILED)\]?( \(.*\)| +\[ *\d+%\])?$|\.\.\. ERROR$|\*\*\*(Failed|Exception|Timeout)/,
];

/** An exception, or a line that calls itself an error. Passing tests print these too. */
const ERROR = [
  /^Traceback \(most recent call last\)/,
  /^(Caused by: |Uncaught )?([\w$]+(\.|::))*\w*(Error|Exception)( \[\w+\])?:( |$)/,
  /^(Caused by: )?([\w$]+\.){2,}\w*(Error|Exception)$/,
  /:\d+:in [`'].*\([\w:]+\)$/,
  /^([\w./-]+: ){0,2}(error|ERROR|Error|fatal|FATAL|Fatal error)(:| [a-z]+:| response)|^(##\[error\]|::error|! (LaTeX|Undefined)|❌)/,
  /^(\S+ +){0,4}[[(]?(ERROR|FATAL|CRITICAL|SEVERE|PANIC)[\])]?:?\s|^\[(error|crit|emerg)\] /,
  /\b(level|severity)"?[=:] ?"?(error|fatal|panic|critical|ERROR|FATAL|[56]0\b)|^[EF]\d{4} \d\d:/,
  /: (command not found|not found|No such file or directory|Permission denied)$/,
  /^(Error in \S.* :|Error : |│ Error: |curl: \(\d+\) |ERR_PNPM_)/,
  /^Failing due to -Werror|\bundefined (method|local variable)|^Can't locate \S+ in @INC/,
  /^\d+:\d+ +(error|✖) +\S|^In \S+ line \d+:$|^(Would reformat|would reformat|Diff in) /,
];

/** A linter's or a compiler's complaint about a place. */
const COMPLAINT = [at(String.raw`PLACE(:\d+)?\)?: +(?!in |In |required from)\S`)];

/** Words that tell of trouble, if a command is known to have failed. */
const HINT = [
  /(?<![\w./-]|\b(0|no|No) )(errors?|fail(s|ed|ures?|ing)?|fatal|exception|cannot|can't|could not|couldn't|unable to|not found|invalid|missing|denied|refused|timed out|abort(ed|ing)|violation|exceeded)(?![\w/-]|\.\w|[:=] ?0\b)/i,
  /^diff (--git|-\w+) /,
];

/** The same in capitals, as tools of all kinds write a verdict. */
const ALARM = [/(?<![\w./=-])(ERRORS?|FAIL(ED|URES?)?|FATAL)(?![\w/=-]|\.\w|: 0\b)/];

/** The first kind that fits a line is its kind. */
const KINDS = {
  exit: EXIT,
  step: STEP,
  jobPassed: JOB_PASSED,
  passed: PASSED,
  harmless: HARMLESS,
  echo: ECHO,
  cause: CAUSE,
  failedTest: FAILED_TEST,
  listedFailure: LISTED_FAILURE,
  error: ERROR,
  complaint: COMPLAINT,
  alarm: ALARM,
  hint: HINT,
};

export type Kind = keyof typeof KINDS;

const TESTS = Object.entries(KINDS) as [Kind, RegExp[]][];

export const kindOf = (message: string): Kind | undefined =>
  TESTS.find(([, forms]) => forms.some((form) => form.test(message)))?.[0];

/** Some of this is in the raw text of nearly every sign, and finding it is far quicker than `kindOf`. */
export const WORTH_A_LOOK =
  /err|fail|fatal|exce|panic|kill|not |no |n't|unable|invalid|missing|denied|refused|abort|viol|timeout|timed |exit|\$ |succe|naming to|pass|\bok\b|finished|\.[a-z]\w{0,9}(?:: ?|\(|:\[)\d|[●✕✗✘✖×❌]|___ |---- |\d\) |E {3}|E: |\*\* |\[group|\[section|\[pipeline|step \d|start(?:ing|ed) \S+\.service|undefined|unresolved|fault|dumped|assert|traceback|terminate|crit|severe|emerg|level|diff |reformat| line \d|wrong|crash|definition|longer/gi;
