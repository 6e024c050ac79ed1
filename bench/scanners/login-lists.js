// Lists of logins as layouts, each filled with one of several habits of choosing passwords.
import { createHash } from "node:crypto";

/** @typedef {ReturnType<typeof import("./invent.js").inventor>} Inventor */

/** @type {((a: Inventor) => string)[]} */
const HABITS = [
  (a) => a.everydayPassword(),
  (a) => a.pick([a.everydayPassword, a.everydayPassword, a.password])(),
  (a) => a.pick([a.everydayPassword, a.word, () => a.word() + a.digits(2), () => a.digits(6)])(),
  (a) => a.pick([a.word, () => a.digits(6 + a.below(3)), () => a.word() + a.below(2000)])(),
  (a) => a.password(),
];

/** @type {Record<string, (password: string, a: Inventor, n: number) => string>} */
const ROWS = {
  "email:password": (p, a) => `${a.email()}:${p}`,
  "email|password": (p, a) => `${a.email()}|${p}`,
  "email,password": (p, a) => `${a.email()},${p}`,
  "email;password": (p, a) => `${a.email()};${p}\r`,
  "email: password": (p, a) => `${a.email()}: ${p}`,
  "email password": (p, a) => `${a.email()} ${p}`,
  "email - password": (p, a) => `${a.email()} - ${p}`,
  "email / password": (p, a) => `${a.email()} / ${p}`,
  "email/password": (p, a) => `${a.email()}/${p}`,
  "email=password": (p, a) => `${a.email()}=${p}`,
  "email::password": (p, a) => `${a.email()}::${p}`,
  "email => password": (p, a) => `  '${a.email()}' => '${p}',`,
  "email (password)": (p, a) => `${a.email()} (${p})`,
  "email#password": (p, a) => `${a.email()}#${p}`,
  "email, wide colon": (p, a) => `${a.email()}：${p}`,
  "At example.com": (p, a) => `${a.handle()}@example.com:${p}`,
  "Capitals in the address": (p, a) => `${a.email().toUpperCase()}:${p}`,
  "Quoted CSV": (p, a) => `"${a.email()}","${p}"`,
  "Quoted CSV with an id and a name": (p, a, n) => `"${n}","${a.name()}","${a.email()}","${p}"`,
  "Aligned columns": (p, a) => `${a.email().padEnd(40)}${p}`,
  "Password first": (p, a) => `${p}:${a.email()}`,
  "Password on the next line": (p, a) => `${a.email()}\n${p}\n`,
  "A name before the password": (p, a) => `${a.email()},${a.name()},${p}`,
  "A date and a city after it": (p, a) => `${a.email()};${p};${a.date()};${a.city()}`,
  "Handle, email, address, password": (p, a) => `${a.handle()}\t${a.email()}\t${a.ip()}\t${p}`,
  "A recovery address after it": (p, a) => `${a.email()}:${p}:${a.email()}`,
  "A remark after it": (p, a) => `${a.email()}:${p} ${a.pick(["works", "premium until May", ""])}`,
  "Mixed joiners": (p, a) => `${a.email()}${a.pick([":", ";", "|", " ", ","])}${p}`,
  "Bullets and ticks": (p, a) => `• ${a.email()} ➜ ${p} ✅`,
  "A quoted mail": (p, a) => `> > ${a.email()} ${p}`,
  "Markdown table": (p, a, n) => `| ${n} | ${a.email()} | \`${p}\` |`,
  "HTML table": (p, a) => `<tr><td>${a.email()}</td><td>${p}</td></tr>`,
  Tuples: (p, a) => `    ("${a.email()}", "${p}"),`,
  "A JSON map": (p, a) => `  "${a.email()}": "${p}",`,
  "SQL rows alone": (p, a, n) => `(${n},'${a.handle()}','${p}','${a.email()}'),`,
  "Labels in French": (p, a) => `Courriel : ${a.email()}\nMot de passe : ${p}\n`,
  "Labels in Russian": (p, a) => `Почта: ${a.email()} Пароль: ${p}`,
  "Short keys in JSON": (p, a) => JSON.stringify({ e: a.email(), p }),
  "Labelled handles": (p, a) => `Username: ${a.handle()}\nPassword: ${p}\n`,
  "A form's posts": (p, a) => `login=${a.handle()}&pass=${p}&ip=${a.ip()}`,
  "A time before it": (p, a) => `${a.date()} 10:${a.month()}:07 HIT ${a.email()} | ${p}`,
  "handle:password": (p, a) => `${a.handle()}:${p}`,
  "handle|password": (p, a) => `${a.handle()}|${p}`,
  "handle,password": (p, a) => `${a.handle()},${p}`,
  "handle;password": (p, a) => `${a.handle()};${p}`,
  "handle: password": (p, a) => `${a.handle()}: ${p}`,
  "handle password": (p, a) => `${a.handle()} ${p}`,
  "handle, tab, password": (p, a) => `${a.handle()}\t${p}`,
  "Quoted handles": (p, a) => `"${a.handle()}","${p}"`,
  "Numbered handles": (p, a, n) => `${n}. ${a.handle()} - ${p}`,
  "Handles and addresses mixed": (p, a) => `${a.pick([a.handle, a.email])()}:${p}`,
  "handle:password:email": (p, a) => `${a.handle()}:${p}:${a.email()}`,
  "Id, handle, password, date": (p, a, n) => `${n},${a.handle()},${p},${a.date()}`,
  "phone,password": (p, a) => `07${a.digits(9)},${p}`,
  "Site, then a space": (p, a) => `${a.site()} ${a.handle()}:${p}`,
  "Site, handle and password in CSV": (p, a) => `${a.site()},${a.handle()},${p}`,
  "Login, then a proxy": (p, a) => `${a.handle()}:${p}@${a.ip()}:3128`,
  "DOMAIN\\handle": (p, a) => `CORP\\${a.handle()}:${p}`,
  netrc: (p, a) => `machine ${a.word()}.invented login ${a.handle()} password ${p}`,
  "Unsalted hashes in CSV": (p, a) => `${a.email()},${createHash("md5").update(p).digest("hex")}`,
  "A cracker's results": (p, a) => `${a.email()}:${a.hex(32)}:${p}`,
};

/** @type {Record<string, (rows: string) => string>} */
const FRAMES = {
  "Under a header in Italian": (rows) => `indirizzo,chiave\n${rows}`,
  "Under a header": (rows) => `email,password\n${rows}`,
  "On one line": (rows) => rows.replaceAll("\n", "; "),
  "With carriage returns alone": (rows) => rows.replaceAll("\n", "\r"),
  "In a JSON string": (rows) => JSON.stringify({ data: rows }),
  "Between remarks": (rows) => `Got these today, all checked.\n\n${rows}\n\nMore tomorrow.`,
};

/** @param {Inventor} a @param {(typeof ROWS)[string]} row */
function listOf(a, row) {
  const habit = a.pick(HABITS);
  return a.rows((n) => row(habit(a), a, n));
}

/** @type {Record<string, (a: Inventor) => string>} */
export const LOGIN_LISTS = Object.fromEntries([
  ...Object.entries(ROWS).map(([name, row]) => [name, (a) => listOf(a, row)]),
  ...Object.entries(FRAMES).map(([name, frame]) => [
    name,
    (a) => frame(listOf(a, ROWS["email,password"])),
  ]),
]);
