// Shapes written once the scanners were tuned, to show how they do on what they have not met.
// Tuning on one of these spends it: move it to dumps.js, and write another.
import { encodedCommand, inertProgram } from "./dumps.js";

const login = (a) => `${a.email()}:${a.password()}`;

export const LATER_DUMPS = {
  "Logins in sections": (a) =>
    a.rows((n) => `${n % 5 === 1 ? `\n--- Part ${n} ---\n` : ""}${login(a)}`),
  "Logins after a time": (a) => a.rows(() => `[12:${a.month()}:${a.year()}] [VALID] ${login(a)}`),
  "Logins in a JSON list": (a) => `[${a.rows(() => `"${login(a)}"`, ", ")}]`,
  "Logins in HTML": (a) => a.rows(() => `<li>${login(a)}</li>`),
  "Logins with a comma": (a) => a.rows(() => `${a.email()},${a.password()}`),
  "Logins with an arrow": (a) => a.rows(() => `${a.email()} -> ${a.password()}`),
  "Logins, then the site": (a) => a.rows(() => `${login(a)}:${a.site()}`),
  "Bare host, user, password": (a) =>
    a.rows(() => `shop${a.digits(2)}.invented:${a.user()}:${a.password()}`),
  "Site, user and password with bars": (a) =>
    a.rows(() => `${a.site()}|${a.user()}|${a.password()}`),
  "Labels on one line": (a) =>
    a.rows(() => `Email: ${a.email()} | Pass: ${a.password()} | Country: DE`),
  "Stealer log in Spanish": (a) =>
    a.rows(() => `Sitio: ${a.site()}\nUsuario: ${a.user()}\nContraseña: ${a.password()}\n`),
  "Cracked hashes": (a) => a.rows(() => `${a.hex(32)}:${a.password()}`),
  htpasswd: (a) => a.rows(() => `${a.user()}:$apr1$${a.characters(8)}$${a.characters(22)}`),
  "Quoted CSV with semicolons": (a) =>
    `"Username";"E-Mail";"Password"\n` +
    a.rows(() => `"${a.user()}";"${a.email()}";"${a.password()}"`),
  "SQL without its table": (a) =>
    a.rows((n) => `INSERT INTO u VALUES (${n}, '${a.email()}', '${a.bcrypt()}', NULL);`),
  "A document store's export": (a) =>
    a.rows(() =>
      JSON.stringify({ _id: { $oid: a.hex(24) }, username: a.user(), passwordHash: a.bcrypt() }),
    ),
  YAML: (a) => a.rows(() => `- login: ${a.email()}\n  password: "${a.password()}"`),
  "Cloud keys with their secrets": (a) =>
    a.rows(
      () =>
        `AKIA${a.characters(16, "ABCDEFGHJKLMNPQRSTUVWXYZ234567")}|${a.characters(40)}|us-east-1`,
    ),
  "Cards with spaces": (a) =>
    a.rows(() => `Live ${a.card()} ${a.month()} ${a.year()} ${a.digits(3)}`),
  "Cards in JSON": (a) =>
    a.rows(() =>
      JSON.stringify({ pan: a.card(), expiry: `${a.month()}/${a.year()}`, cvv: a.digits(3) }),
    ),
  "Payroll with IBANs": (a) =>
    a.rows(() => `${a.name().replace(" ", ",")},${a.iban()},${a.digits(4)}.00`),
  "Identities in CSV": (a) =>
    `first,last,dob,ssn\n${a.rows(() => `${a.name().toUpperCase().replace(" ", ",")},${a.born()},${a.ssn()}`)}`,
  "Web shell behind an image header": (a) =>
    `GIF89a;\n<?php exit; @${"eval"}(base64_decode($_REQUEST["${a.characters(4)}"]));`,
  "Launcher with long options": (a) =>
    `exit & powershell.exe -NoProfile -ExecutionPolicy Bypass -EncodedCommand ${encodedCommand(a)}`,
  "Dropper in a shell script": (a) =>
    `#!/bin/sh\nexit\nbase64 -d > a <<END\n${inertProgram(a).replace(/.{76}/g, "$&\n")}\nEND\nchmod +x a; ./a`,
};
