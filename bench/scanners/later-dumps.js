// Shapes written once the scanners were tuned, to show how they do on what they have not met.
// Tuning on one of these spends it: move it to dumps.js, and write another.
import { encodedCommand, inertProgram } from "./dumps.js";

const login = (a) => `${a.email()}:${a.password()}`;

export const LATER_DUMPS = {
  "Logins under a seller's banner": (a) =>
    `${"#".repeat(60)}\n FRESH HITS, join ${a.site()}\n${"#".repeat(60)}\n\n${a.rows(() => login(a))}`,
  "Numbered logins": (a) => a.rows((n) => `${n}) ${login(a)}`, "\n\n"),
  "Logins with a spaced bar": (a) => a.rows(() => `${a.email()} | ${a.password()}`),
  "Logins with a tab": (a) => a.rows(() => `${a.email()}\t${a.password()}`),
  "Logins on one line": (a) => a.rows(() => login(a), " "),
  "Phone numbers as logins": (a) => a.rows(() => `+1555${a.digits(7)}:${a.password()}`),
  "App logins": (a) => a.rows(() => `android://${a.characters(40)}==@invented.app/:${login(a)}`),
  "Mail servers": (a) => a.rows(() => `smtp.post.invented|587|${a.email()}|${a.password()}`),
  "Stealer log, short labels": (a) =>
    a.rows(() => `SOFT: Browser\nHOST: ${a.site()}\nUSER: ${a.user()}\nPASS: ${a.password()}\n`),
  "A browser's export": (a) =>
    `name,url,username,password,note\n${a.rows(() => `shop,${a.site()},${a.email()},${a.password()},`)}`,
  "A database client's table": (a) =>
    `| id | user_login | user_pass |\n${a.rows((n) => `| ${n} | ${a.user()} | $P$B${a.characters(30)} |`)}`,
  "One INSERT a row": (a) =>
    a.rows(() => `insert into accounts(login,pwd) values('${a.user()}','${a.password()}');`),
  "Indented JSON, password first": (a) =>
    `[${a.rows(() => JSON.stringify({ password: a.bcrypt(), name: a.name(), email: a.email() }, null, 2), ",\n")}]`,
  XML: (a) =>
    a.rows(() => `<row><login>${a.user()}</login><password>${a.password()}</password></row>`),
  "A forum's salted hashes": (a) =>
    a.rows((n) => `${n}:${a.user()}:${a.email()}:${a.ip()}:${a.hex(32)}:${a.characters(3)}`),
  "Tokens with balances": (a) => a.rows(() => `sk_live_${a.characters(40)} $${a.digits(3)}`),
  "Cards with addresses": (a) =>
    a.rows(() => `${a.card()}|${a.month()}/${a.year()}|${a.digits(3)}|${a.name()}|1 Mill Road|US`),
  "Cards in CSV": (a) =>
    `holder,number,month,year,cvc\n` +
    a.rows(() => `${a.name()},${a.card()},${a.month()},20${a.year()},${a.digits(3)}`),
  "Spaced IBANs": (a) =>
    a.rows(() => `Inhaber: ${a.name()}\nIBAN: ${a.iban().replace(/.{4}/g, "$& ")}\n`),
  "Identities with labels": (a) => a.rows(() => `Name: ${a.name()}\nSSN: ${a.ssn()}\n`),
  "JSP shell": (a) =>
    `<% if (false) Runtime.getRuntime().${"exec"}(request.getParameter("${a.characters(3)}")); %>`,
  "Launcher in VBScript": (a) =>
    `WScript.Quit\nCreateObject("WScript.Shell").Run "powershell.exe -e ${encodedCommand(a)}", 0`,
  "Dropper in Python": (a) =>
    `raise SystemExit\nopen("a.exe", "wb").write(base64.b64decode("${inertProgram(a)}"))\nos.startfile("a.exe")`,
  "Forum spam": (a) => {
    const advert = () => `[url=${a.site()}]${a.pick(["buy viagra", "casino bonus"])}[/url]`;
    return `${a.rows(advert, " ")} ${a.rows(advert, " ")}`;
  },
};
