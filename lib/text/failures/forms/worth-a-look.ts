const PARTS = [
  // Trouble.
  /err|fail|fatal|exce|panic|kill|not |no |n't|unable|invalid|missing|denied|refused|abort|viol|timeout|timed /,
  /undefined|unre[sc]|fault|dumped|assert|traceback|terminate|crit|severe|emerg|level|wrong|crash|definition|longer/,
  /halted|unknown|unbound|mismatch|problem|reject|conflict|threshold|sig(?:segv|abrt|bus|ill)|data race|sanitizer/,
  /diff |reformat|code style|too many|expect\(|\.elm/,
  // Success.
  /succe|naming to|pass|\bok\b|mok\b|finished|[✓✔√]/,
  // Runners.
  /exit|\$ |\[group|\[section|\[pipeline|step #?\d|\] run |start(?:ing|ed) \S+\.service|stopped/,
  /clean(?:ing )?up|running (?:after|command)/,
  // Places, linters' codes and marks.
  /\.[a-z]\w{0,9}(?:: ?|\(|:\[)\d| line \d|[a-z]\d{3} [[a-z`]|[●✕✗✘✖×❌]|___ |---- |\d\) |E {3}|E: |\*\* |\[!\]/,
];

/** Some of this is in the raw text of nearly every sign, and finding it is far quicker than `kindOf`. */
export const WORTH_A_LOOK = new RegExp(PARTS.map(({ source }) => source).join("|"), "gi");
