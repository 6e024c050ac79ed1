const numbered = (count: number, text: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => text(n + 1));

const WORDS = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf"];

/** Lines that do not repeat each other. */
export const chatter = (count: number, verb: string) =>
  numbered(count, (n) => `${verb} ${WORDS[n % 7]}-${WORDS[n % 5]} ${n} from the registry`);

const group = (title: string, lines: string[]) => [`##[group]${title}`, ...lines, "##[endgroup]"];

const LINES = [
  ...group("Set up the job", chatter(20, "prepared")),
  "see https://example.com/guide?page=2.",
  ...group("Run npm ci", [
    ...chatter(1500, "unpacked"),
    "npm warn deprecated old-thing@1.0.0: use new-thing",
    "added redis-errors 1.2.0",
    ...chatter(1500, "linked"),
  ]),
  ...chatter(60, "checked"),
  ...numbered(40, () => "waiting for the database"),
  "Error: the cache is cold",
  "    at warm (/srv/shop/cache.js:4:9)",
  ...numbered(12, (n) => `    at layer${n} (/srv/shop/node_modules/web/layer${n}.js:${n}:1)`),
  ...chatter(60, "warmed"),
  ...group("Run npm run build", [
    ...chatter(40, "emitted"),
    "src/cart.ts(12,5): error TS2322: Type 'string' is not assignable to type 'number'.",
  ]),
  "##[error]Process completed with exit code 2.",
  ...chatter(60, "stopped"),
  ...group("Clean up", chatter(300, "removed")),
];

/** A failed job of GitHub Actions, too long for a page's first HTML. */
export const BUILD_LOG = `${LINES.join("\n")}\n`;

/** The number of the first line of that log which holds the text. */
export const lineWith = (text: string) => LINES.findIndex((line) => line.includes(text)) + 1;
