import { NPM_CAUSE } from "./causes";

/** What follows from a failure, and does not say why. */
export const ECHO = [
  // Build tools.
  /^g?make(\[\d+\])?: \*\*\* (\[|Waiting)|recipe for target .* failed|^ninja: build stopped|^error: [Rr]ecipe \S+ failed/,
  /^(\[INFO\] )?BUILD (FAILED|FAILURE)( in .*)?$|^FAILURE: Build |^\*\* [A-Z ]+ FAILED|^Build FAILED|^> Task \S+ FAILED/,
  /^\[(ERROR|error)\]($| +(->|To see|Re-run|For more|\[Help|After correcting|Total time|Tests run|mvn |COMPILATION ERROR|Please refer|See ))/,
  /^(collect2(\.exe)?: error|clang\S*: error: linker|cc1\w*: .*treated as errors|compilation terminated|-- Configuring incomplete)/,
  /^error: (could not compile|aborting due|test (run )?failed|build failed|Could not compile|Bad exit status)/,
  /^(Execution halted|rake aborted!|RPM build errors:|Failed to compile\.?$|error during build:$)/,
  // Package managers and what runs their scripts.
  new RegExp(`^npm (ERR!|error)(?! ${NPM_CAUSE})`),
  /^(error Command failed|info Visit \S+ for documentation|\[?ELIFECYCLE|ERR_PNPM_RECURSIVE|ERROR +run failed)/,
  /^(error: )?(subprocess-exited-with-error|metadata-generation-failed)|^× .* did not run successfully|^ERROR: InvocationError/,
  /^Script .* returned with error code|^(error: )?script ".*" exited with code/,
  /^(subprocess\.)?CalledProcessError: |^(Error|ERROR): Command failed:?$/,
  // Totals of tests and linters.
  /^(✖ \d+ problems?|Failed examples:|rspec \S+ #|Test suite \S+: FAIL$|Test Suite Failed|Found \d+ errors?\b)/,
  /^(FAIL(ED|URES)?!?$|FAILED \(|FAIL\s+\S+\s+([\d.]+s|\[)|test result: FAILED|exit status \d|ERRORS!|(FAIL|Failed)! +-)/,
  /^(=+ )?\d+ (failed|errors? generated)|^Tests?( Suites| Files)?:? .*\b[1-9]\d* failed|^[#ℹ] fail +[1-9]/,
  /^(\d+ (examples?|tests?|runs|specs?)\b.* [1-9]\d* (failures?|errors?|failed)|Result: FAIL|Errors while running CTest)/,
  // Jenkins and systemd.
  /^ERROR: Error (cloning|fetching) remote repo|\bGitException: (Command ".*|Failed to fetch from )/,
  /\.service: (Failed with result|Start request repeated)|^Failed to start \S+\.service/,
];
