export type Shape = {
  kind: string;
  /** The secret is the first group, or else the whole match. Repeats are bounded, to stay linear. */
  pattern: RegExp;
  accepts?: (value: string) => boolean;
};

const token = (kind: string, { source }: RegExp): Shape => ({
  kind,
  pattern: new RegExp(`(?<![A-Za-z0-9])(?:${source})`, "dg"),
  accepts: (value) => !/example|x{6}|0{8}|12345678|your[_-]/i.test(value) && /[A-Z\d]/.test(value),
});

const PLACEHOLDER =
  /^[$%{<[(*]|\$\{|pass(?:word|wd)|secret|example|change.?(?:me|this)|your|redacted|x{4}|\*{3}|\.{3}|^(?:pass|pwd|test|user|root|admin|guest|postgres|mysql)$/i;

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const HASH = /^(?:[\da-f]+$|sha\d+-)/i;

const classOf = (character: string): number =>
  /\d/.test(character) ? 0 : /[a-z]/.test(character) ? 1 : /[A-Z]/.test(character) ? 2 : 3;

/** Words, even in camelCase, stay within one class of character for longer than chance does. */
function looksRandom(value: string): boolean {
  if (!/\d/.test(value) || !/[a-z]/i.test(value) || new Set(value).size < 10) return false;
  const classes = Array.from(value, classOf).filter((kind) => kind !== 3);
  const changes = classes.filter((kind, index) => index > 0 && kind !== classes[index - 1]);
  return changes.length >= classes.length * 0.35;
}

/** Where two overlap, the one that starts first is kept, and then the one listed first. */
export const SHAPES: Shape[] = [
  {
    kind: "Private key",
    pattern:
      /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[^-]|-(?!----)){0,200}?([A-Za-z\d+/]{40}(?:(?:[^-]|-(?!----)){0,16384}(?=-----END)|(?:[A-Za-z\d+/=]|\r?\n(?=[A-Za-z\d+/]{16})){0,16384}))/dg,
  },
  token("AWS access key", /(?:AKIA|ASIA)[A-Z2-7]{16}\b/),
  token("GitHub token", /gh[pousr]_[A-Za-z\d]{36,255}|github_pat_\w{60,255}/),
  token("GitLab token", /glpat-[\w-]{20,255}/),
  token("npm token", /npm_[A-Za-z\d]{36}\b/),
  token("PyPI token", /pypi-AgE[\w-]{50,500}/),
  token("Slack token", /xox[abeprs]-\d[\w-]{20,255}/),
  token("Slack webhook", /hooks\.slack\.com\/services\/(T\w{8,12}\/B\w{8,12}\/\w{24})/),
  token("Discord webhook", /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/([\w-]{60,80})/),
  token("Stripe key", /[sr]k_live_[A-Za-z\d]{24,255}/),
  token("Google API key", /AIza[\w-]{35}/),
  token("SendGrid key", /SG\.[\w-]{22}\.[\w-]{43}/),
  token("Anthropic key", /sk-ant-[\w-]{40,255}/),
  token("OpenAI key", /sk-(?:proj|svcacct|admin)-[\w-]{40,255}|sk-[A-Za-z\d]{48}\b/),
  token("Hugging Face token", /hf_[A-Za-z]{34}\b/),
  token("JSON web token", /(?<![_-])eyJ[\w-]{10,500}\.eyJ[\w-]{10,8192}\.[\w-]{20,1024}/),
  {
    kind: "Password in a URL",
    pattern: /:\/\/[^\s:/@"'<>]{0,64}:([^\s/@"'<>]{4,128})@[\w[]/dg,
    accepts: (value) => !PLACEHOLDER.test(value),
  },
  {
    kind: "Authorization header",
    pattern: /authorization["']?[:=] ?["']?(?:bearer|basic|token) ([\w+/.~=-]{16,2048})/dgi,
    accepts: (value) => !PLACEHOLDER.test(value) && looksRandom(value),
  },
  {
    kind: "Password or key",
    pattern:
      /(?:secret|token|passw(?:or)?d|(?:api|access|private|secret|account)[_-]?key)["']?[ \t]{0,8}(?::=|=>|[:=])[ \t]{0,8}["']?([\w+/.~!@#$%^*-]{12,512}={0,2})(?![a-z\d(])/dgi,
    accepts: (value) =>
      ![PLACEHOLDER, UUID, HASH].some((harmless) => harmless.test(value)) && looksRandom(value),
  },
];
