// Lists that have the form of a list of logins, and hold none.

/** @typedef {ReturnType<typeof import("./invent.js").inventor>} Inventor */

const JOINERS = [":", ": ", ",", ", ", ";", "|", " | ", "\t", " ", " - ", "="];

/** What an export puts beside a person. @type {Record<string, (a: Inventor, n: number, who: string) => string>} */
const COLUMNS = {
  name: (a) => a.name(),
  "first name": (a) => a.name().split(" ")[0],
  city: (a) => a.city(),
  "city in lower case": (a) => a.city().toLowerCase(),
  role: (a) => a.pick(["admin", "editor", "viewer", "owner", "guest", "master", "read-only"]),
  plan: (a) => a.pick(["free", "pro", "team10", "business50", "trial30", "enterprise", "pro2024"]),
  date: (a) => a.date(),
  "compact date": (a) => a.date().replaceAll("-", ""),
  "written date": (a) => `${1 + a.below(28)}${a.pick(["Jan", "Mar", "May", "Oct"])}20${a.year()}`,
  time: (a) => `${a.date()}T10:${a.month()}:00Z`,
  "serial number": (a, n) => String(123440 + n),
  number: (a) => String(a.below(10 ** (2 + a.below(7)))),
  "customer id": (a) => `cus_${a.characters(14)}`,
  "staff number": (a) => `${a.pick(["e", "c"])}${a.digits(5)}`,
  "object id": (a) => a.hex(24),
  UUID: (a) => [8, 4, 4, 4, 12].map(a.hex).join("-"),
  phone: (a) => a.pick([`+44${a.digits(10)}`, `555-${a.digits(4)}`, `0${a.digits(9)}`]),
  postcode: (a) => a.pick([a.digits(5), `SW${a.digits(2)}AB`, `${a.digits(4)}XK`]),
  amount: (a) => `$${a.below(900)}.${a.digits(2)}`,
  "own handle": (a, n, who) => who.split("@")[0].replace(/\W/g, "") + a.digits(a.below(3)),
  "social handle": (a) => `@${a.handle()}`,
  "chat tag": (a) => `${a.word()}#${a.digits(4)}`,
  machine: (a) => `${a.pick(["laptop", "desk", "mac", "ws"])}${a.digits(3)}`,
  cohort: (a) => `${a.pick(["spring", "summer", "autumn", "winter"])}20${18 + a.below(6)}`,
  coupon: (a) => `${a.pick(["WELCOME", "SUMMER", "HELLO", "SAVE", "LOVE"])}${a.pick([10, 15, 20])}`,
  course: (a) =>
    `${a.pick("math bio chem phys hist econ law art".split(" "))}${101 + a.below(300)}`,
  hobby: (a) => a.pick("football baseball soccer hockey tennis chess guitar cooking".split(" ")),
  "way of signing in": (a) => a.pick(["password", "password", "google", "saml2", "oauth2"]),
  status: (a) => a.pick(["active", "bounced", "true", "false", "NULL", "n/a", "2fa_on"]),
  "time zone": (a) => a.pick([`Europe/${a.city()}`, "UTC+2", "GMT-5", "en_GB"]),
  remark: (a) => a.pick(["Thanks!", "call at 5", "ok", "5stars", "wrong size", "#1042", "10/10"]),
  "file name": (a) => `${a.word()}${a.digits(2)}.${a.pick(["pdf", "docx", "png"])}`,
  branch: (a) => `${a.pick(["fix", "feature"])}/${a.word()}-${a.digits(3)}`,
  address: (a) => a.ip(),
  company: (a) => a.pick(["Frost&Sons", "3Rivers", "Studio54", "B2Bworks", "Lund Ltd", "Moss"]),
  device: (a) => a.pick("iPhone12 Pixel7 GalaxyS21 iPad9 ThinkPadX1 Nokia3310 Xperia5".split(" ")),
};

/** @param {Inventor} a @param {() => string} person @param {string[]} columns */
function tableOf(a, person, columns) {
  const joiner = a.pick(JOINERS);
  const quote = a.pick(["", "", '"']);
  const line = (cells) => cells.map((cell) => quote + cell + quote).join(joiner);
  const header = a.below(3) === 0 ? `${line(["email", ...columns])}\n` : "";
  const row = (n, who = person()) =>
    line([who, ...columns.map((name) => COLUMNS[name](a, n, who))]);
  return header + a.rows(row);
}

/** @type {Record<string, (a: Inventor) => string>} */
const FILES = {
  "A wide export": (a) =>
    tableOf(
      a,
      a.email,
      Array.from({ length: 5 }, () => a.pick(Object.keys(COLUMNS))),
    ),
  "Players under a header": (a) =>
    `email,nickname\n${a.rows(() => `${a.email()},${a.word()}${a.digits(1 + a.below(3))}`)}`,
  "Players without a header": (a) =>
    a.rows(() => `${a.email()},${a.word()}${a.digits(1 + a.below(3))}`),
  "Players in JSON": (a) =>
    a.rows(() => JSON.stringify({ email: a.email(), nick: a.word() + a.digits(1 + a.below(3)) })),
  Mailmap: (a) => a.rows(() => `${a.name()} <${a.email()}> ${a.handle()} <${a.email()}>`),
  "git log": (a) =>
    a.rows(
      () =>
        `commit ${a.hex(40)}\nAuthor: ${a.name()} <${a.email()}>\nDate:   ${a.date()}\n\n    Fix ${a.word()} (#${a.digits(4)})\n`,
    ),
  "git log in one line": (a) =>
    a.rows(() => `${a.hex(7)}|${a.email()}|${a.hex(7)}|Bump ${a.word()}@${a.below(9)}.2`),
  "git blame": (a) =>
    a.rows((n) => `${a.hex(8)} (<${a.email()}> ${a.date()} ${n}) ${a.word()}1++;`),
  "Recipients of a mail": (a) => `To: ${a.rows(() => `${a.handle()} <${a.email()}>`, ", ")}`,
  "Exim's log": (a) =>
    a.rows(() => `${a.date()} 1${a.characters(5)}-${a.characters(6)} => ${a.email()} R=dns T=smtp`),
  "Public keys": (a) => a.rows(() => `${a.email()} ssh-ed25519 AAAA${a.characters(64)}`),
  "Remotes for scp": (a) => a.rows(() => `git@forge.invented:${a.handle()}/${a.word()}2.git`),
  "Hosts file": (a) =>
    a.rows(() => `${a.ip()}\t${a.word()}${a.digits(2)} ${a.word()}${a.digits(1)}`),
  "/etc/group": (a) => a.rows((n) => `${a.word()}:x:${n}:${a.handle()},${a.handle()}`),
  "HTTP headers": (a) =>
    a.rows(
      () =>
        `X-${a.word()}-${a.word()}: ${a.pick(["gzip", "no-cache", "123456", a.hex(16), a.characters(12), "HTTP/1.1", "max-age=60"])}`,
    ),
  Properties: (a) => {
    const joiner = a.pick(["=", ":", " = ", ": ", " "]);
    const value = () =>
      a.pick([
        "true",
        "8080",
        "300000",
        "localhost",
        "utf8mb4",
        "sha256",
        "/var/x",
        a.word(),
        "10s",
      ]);
    return a.rows(() => `${a.word()}.${a.word()}${joiner}${value()}`);
  },
  "Settings with weak passwords": (a) =>
    a.rows(() => `${a.word().toUpperCase()}_PASSWORD=${a.everydayPassword()}`),
  "A list of common passwords": (a) => a.rows(a.everydayPassword),
  "Common passwords with ranks and counts": (a) =>
    a.rows((n) => `${n},${a.everydayPassword()},${a.digits(6)}`),
  "Common passwords side by side": (a) =>
    a.rows(() => `${a.everydayPassword()} ${a.everydayPassword()} ${a.everydayPassword()}`),
  "Pairs of words": (a) => a.rows(() => `${a.word()}:${a.word()}`),
  "High scores": (a) => a.rows(() => `${a.handle()}:${a.below(900000)}`),
  "Numbered fixtures": (a) => a.rows((n) => `user${n}@shop.invented:password${n}`),
  "Fixtures at example.com": (a) =>
    `email,password\n${a.rows(() => `${a.handle()}@example.com,${a.everydayPassword()}`)}`,
  "Seeds with one password": (a) =>
    a.rows(() => `User.create(email: "${a.email()}", password: "password123")`),
  "Tests of a sign-in form": (a) =>
    a.rows(() => `await signIn({ user: ${a.word()}.name, password: ${a.word()}.password });`),
  "A report on passwords": (a) =>
    `user,password\n${a.rows(() => `${a.email()},${a.pick(["expired", "valid", "never", "locked"])}`)}`,
  Dependencies: (a) => a.rows(() => `${a.word()}:${a.word()}@${a.below(9)}.${a.below(20)}.0`),
  "Container images": (a) =>
    a.rows(
      () => `${a.word()}:${a.pick(["alpine3", "bookworm", "jdk17", "py311", "20240101", "rc1"])}`,
    ),
  "Chat log": (a) =>
    a.rows(
      () =>
        `${a.handle()}: ${a.pick(["hello", "thanks!", "welcome", "lol", "gr8", "see you at 5"])}`,
    ),
};

/** @type {Record<string, (a: Inventor) => string>} */
export const ORDINARY_LISTS = {
  ...Object.fromEntries(
    Object.keys(COLUMNS).map((column) => [
      `People and their ${column}`,
      (a) => tableOf(a, a.pick([a.email, a.email, a.handle]), [column]),
    ]),
  ),
  ...FILES,
};
