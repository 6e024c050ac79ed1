// Shapes that were written without reading the rules. The rules have since learned five of them, so
// a blind measure needs new ones.
import { inertProgram } from "./dumps.js";

const login = (a) => `${a.email()}:${a.password()}`;

export const LATER_DUMPS = {
  "Logins under a seller's banner": (a) =>
    `*** FRESH HQ MAIL ACCESS ***\nJoin ${a.site()} for more\n\n${a.rows(() => login(a))}\n\nEnjoy!`,
  "Numbered logins with spaces": (a) => a.rows((n) => `${n}) ${a.email()} : ${a.password()}`),
  "Logins from a spreadsheet": (a) => a.rows(() => `${a.email()}\t${a.password()}`),
  "Logins with four dashes": (a) => a.rows(() => `${a.email()}----${a.password()}`),
  "Phone numbers and passwords": (a) => a.rows(() => `+1555${a.digits(7)}:${a.password()}`),
  "Mail servers with logins": (a) =>
    a.rows(() => `smtp.firm${a.digits(3)}.invented|587|${a.email()}|${a.password()}`),
  "Hosting panels": (a) =>
    a.rows(() => `https://firm${a.digits(3)}.invented:2083|${a.user()}|${a.password()}`),
  "Remote desktops": (a) => a.rows(() => `${a.ip()}:3389@OFFICE\\${a.user()};${a.password()}`),
  "FTP addresses with logins": (a) =>
    a.rows(() => `ftp://${a.user()}:${a.password()}@firm${a.digits(3)}.invented`),
  "Blog logins after a hash sign": (a) =>
    a.rows(() => `https://blog${a.digits(3)}.invented/wp-login.php#${a.user()}@${a.password()}`),
  "Television playlists with logins": (a) =>
    a.rows(
      () =>
        `http://tv${a.digits(2)}.invented:8080/get.php?username=${a.user()}&password=${a.password()}&type=m3u`,
    ),
  "A stealer's lines from phone apps": (a) =>
    a.rows(() => `android://${a.characters(86)}==@invented.app${a.digits(2)}/:${login(a)}`),
  "Stealer log with the browser's name": (a) =>
    a.rows(
      () => `SOFT: Chrome (Default)\nHOST: ${a.site()}\nUSER: ${a.user()}\nPASS: ${a.password()}\n`,
    ),
  "A browser's export": (a) =>
    "name,url,username,password,note\n" +
    a.rows(() => `shop${a.digits(2)}.invented,${a.site()},${a.email()},${a.password()},`),
  "A forum's salted hashes": (a) =>
    a.rows((n) => `${n}:${a.user()}:${a.email()}:${a.ip()}:${a.hex(32)}:${a.characters(3)}`),
  "A table drawn by an injection tool": (a) =>
    "Database: shop\nTable: members\n+----+-------+--------+\n| id | email | passwd |\n+----+-------+--------+\n" +
    a.rows((n) => `| ${n} | ${a.email().padEnd(36)} | ${a.password().padEnd(16)} |`),
  "PostgreSQL's COPY": (a) =>
    "COPY public.users (id, email, encrypted_password, created_at) FROM stdin;\n" +
    a.rows((n) => `${n}\t${a.email()}\t${a.bcrypt()}\t2021-${a.month()}-01 10:00:00`),
  "A Windows domain's hashes": (a) =>
    a.rows(
      (n) =>
        `firm.invented\\${a.user()}:${1100 + n}:aad3b435b51404eeaad3b435b51404ee:${a.hex(32)}:::`,
    ),
  "A guessing tool's hits": (a) =>
    a.rows(() => `[22][ssh] host: ${a.ip()}   login: ${a.user()}   password: ${a.password()}`),
  "Accounts in XML": (a) =>
    a.rows(
      () =>
        `<user>\n  <email>${a.email()}</email>\n  <password>${a.password()}</password>\n</user>`,
    ),
  "Cloud keys in profiles": (a) =>
    a.rows(
      () =>
        `[${a.user()}]\naws_access_key_id = AKIA${a.characters(16, "ABCDEFGHJKLMNPQRSTUVWXYZ234567")}\naws_secret_access_key = ${a.characters(40)}\n`,
    ),
  "Cards with their holders": (a) =>
    a.rows(
      () =>
        `${a.card()}|${a.month()}|20${a.year()}|${a.digits(3)}|${a.name()}|${a.digits(3)} Elm St|${a.digits(5)}|US`,
    ),
  "A skimmer's magnetic tracks": (a) =>
    a.rows(() => `;${a.card()}=${a.year()}${a.month()}101${a.digits(13)}?`),
  "A phishing kit's cards": (a) =>
    a.rows(
      () =>
        `Holder : ${a.name()}\nCard : ${a.card().replace(/.{4}(?!$)/g, "$& ")}\nExp : ${a.month()}/${a.year()}\nCVV : ${a.digits(3)}\nIP : ${a.ip()}\n`,
    ),
  "Whole identities, without a heading": (a) =>
    a.rows(() => `${a.name()}|${a.digits(3)} Oak Ave|TX|${a.digits(5)}|${a.ssn()}|${a.born()}`),
  "Web shell run from a cookie": (a) =>
    `<?php exit; if (isset($_COOKIE["k"])) { ${"passthru"}($_COOKIE["${a.characters(3)}"]); } ?>`,
  "Dropper in PowerShell": (a) =>
    `exit\n$b = [Convert]::FromBase64String("${inertProgram(a)}")\n[Reflection.Assembly]::Load($b).EntryPoint.Invoke($null, $null)`,
};
