import { at } from "./place";

/** Of all that npm prints when it fails, only these lines say why. */
export const NPM_CAUSE = String.raw`(40[134]|ERESOLVE|notarget|network|enoent|need auth|[Mm]issing|Invalid|Unexpected|\`npm ci\`|Error:|.*\berror: )`;

/** The cause in its own words. */
export const CAUSE = [
  // Compilers, bundlers and linkers.
  at(String.raw`(\[(ERROR|error)\] |e: (file://)?|\S{0,2}❌ +|##\[error\])PLACE`),
  at(String.raw`PLACE[\d:,)-]*(:| -)? ?(fatal )?([Ee]rror|ERROR|undefined\b)`),
  /^(fatal )?error(\[[\w-]+\]| [A-Z]+\d+):|^\S+ : (fatal )?error [A-Z]+\d+|^(CMake Error(:| at | in )|configure: error|xcodebuild: error)/,
  /^(ERROR in |Module not found|Type error: |\[vite\S*: Rollup failed|RollupError: |✘ \[ERROR\]|-- [A-Z ]+ -{5,} \S+\.elm)/,
  /^(! (LaTeX Error|Package \S+ Error|Undefined control|Emergency stop)|ERROR: \S+BUILD(\.bazel)?:\d|Error: Unbound )/,
  /undefined reference to|^Undefined symbols|multiple definition of|(ld|lld): (error: |cannot find|library not found)|unresolved external symbol/,
  /^g?make(\[\d+\])?: \*\*\* No |^ninja: error: |error while loading shared libraries/,
  // Crashes.
  /\bthread '[^']*' (\(\d+\) )?panicked at|^(panic: |fatal error: |Kernel panic|\*\* \([\w.]+\) |WARNING: DATA RACE)/,
  /(ERROR|WARNING): \w+Sanitizer|Segmentation fault|\(core dumped\)|(^|: )Assertion .* failed|^terminate called|(^|signal:? (\d+, )?)SIG(SEGV|ABRT|BUS|ILL)(:|$| \()/,
  /^(PHP )?(Fatal|Parse) error: |^FATAL ERROR: |^Exception in thread |^Unhandled [Ee]xception|^Fatal Python error/,
  /^(APPLICATION FAILED TO START|Debugger entered--Lisp error|nginx: \[emerg\]|fatal: \[\S+\]: (FAILED|UNREACHABLE)!)/,
  // Time-outs and kills.
  /^(No output has been received|Too long with no output|Build timed out|Cancelling nested steps due to timeout|The log length has exceeded)/,
  /^(##\[error\])?The (job|action) .*(exceeded|timed out|ran longer)|execution took longer than|Timeout has been exceeded|^ERROR: Job failed \(system/,
  /(^|: line \d+: +\d+ )Killed(: 9)?( {2}|$)|OOMKilled|Out of memory: Kill|\bOutOfMemoryError\b|No space left on device/,
  // Package managers.
  new RegExp(`^npm (ERR!|error) ${NPM_CAUSE}`),
  /^E: |^ERROR: (Could not (find a version|install)|No matching|Cannot install|unable to select packages)/,
  /^(Your requirements could not be resolved|Bundler could not find|Could not find gem)|Could not resolve (all )?dependenc|unresolved dependency: /,
  /^(No match for argument: |Problem( \d+)?: (cannot|conflicting|package|problem with|nothing) |error: (no matching package|failed to select a version)|ERR_PNPM_)/,
  /^(error \S+: The engine |error Couldn't find |× No solution found|(Unsatisfiable|PackagesNotFound)Error|\[!\] )|version solving failed/,
  // Containers and services.
  /^(ERROR: )?failed to solve: |^(COPY|ADD) failed: |^((\S+ +)?\d\w* +)?Warning +(Failed|Unhealthy)|CrashLoopBackOff|Failed at step [A-Z]+ spawning/,
  /\b(level|severity)(=|": ?)"?(fatal|panic|critical|FATAL|60\b)|^F\d{4} \d\d:/,
  // Formatters that only check.
  /^\[warn\] Code style issues|^ESLint found too many warnings/,
];
