// Ordinary texts that resemble dumps, and that few machines have lying about.
import { eicar, encodedCommand, inertProgram } from "./dumps.js";

const PROSE =
  "This is the sample that was found on the host, and the rest of the note is about how to spot it.";

export const LOOKALIKES = {
  Authors: (a) => a.rows(() => `${a.name()} <${a.email()}>`),
  "Addresses and names": (a) => a.rows(() => `${a.email()}: ${a.name()}`),
  "Addresses and handles": (a) => a.rows(() => `${a.email()},${a.user()}`),
  "Addresses and orders": (a) => a.rows(() => `${a.email()};ORD${a.digits(6)}`),
  "Addresses and roles": (a) => a.rows(() => `${a.email()}:${a.pick(["admin", "tier1", "tier2"])}`),
  "Mail aliases": (a) => a.rows(() => `${a.email()} -> ${a.pick([a.user, a.email])()}`),
  "Hosts, users and groups": (a) =>
    a.rows(() => `db${a.digits(2)}.invented:${a.user()}:${a.user()}`),
  "Maven packages": (a) =>
    a.rows(() => `org.invented:${a.user()}:${a.pick([a.hex(10), "1.2.3", "r09"])}`),
  "Search results": (a) => a.rows((n) => `main.c:${100 + n}:*${a.user()}=${a.digits(2)}`),
  "A cloud's audit log": (a) =>
    a.rows(
      () => `10:00:01 GetObject key=AKIA${a.characters(16, "ABCDEFGH234567")} request=${a.hex(32)}`,
    ),
  "/etc/passwd": (a) => a.rows((n) => `${a.user()}:x:${1000 + n}:100:${a.name()}:/home:/bin/sh`),
  "Mail log": (a) =>
    a.rows(() => `Jan 3 10:00:01 mx postfix/smtp[7]: ${a.hex(10)}: to=<${a.email()}>, status=sent`),
  "Failed sign-ins": (a) => a.rows(() => `10:00:01 refused user=${a.email()} password=[FILTERED]`),
  Checksums: (a) => a.rows(() => `${a.user()}.tar.gz:${a.hex(64)}`),
  Commits: (a) => a.rows(() => `${a.email()} ${a.hex(40)}`),
  "Image tags": (a) => a.rows(() => `${a.user()}:${a.pick([a.hex(7), "latest", "v1.2"])}`),
  "Seed data": (a) => `email,password\n${a.rows((n) => `user${n}@example.com,${a.password()}`)}`,
  "Test cards": (a) => `Test cards\n${a.rows(() => `| Visa | ${a.card()} | 03/30 | 737 |`)}`,
  "Order numbers": (a) => a.rows(() => `4${a.digits(15)},${a.month()}/${a.year()},${a.digits(3)}`),
  "Part numbers": (a) => a.rows(() => `${a.ssn()} ${a.name()} Bracket`),
  "A list of links": (a) => a.rows(() => `- [${a.name()}](${a.site()}) - The best free editor.`),
  Sitemap: (a) => a.rows((n) => `<url><loc>${a.site()}/best-casino-bonus-${n}</loc></url>`),
  "One stray token": (a) => `export GITHUB_TOKEN=ghp_${a.characters(36)}`,
  "A leaked settings file": (a) => a.rows((n) => `APP${n}_SECRET=${a.characters(40)}`),
  "A write-up": (a) =>
    [
      PROSE,
      `<?php ${"system"}($_GET['c']); ?>`,
      `powershell -enc ${encodedCommand(a)}`,
      `FromBase64String("${inertProgram(a)}"); Start-Process`,
      eicar(),
    ].join("\n\n"),
};
