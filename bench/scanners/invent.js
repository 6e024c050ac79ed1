// Made-up people and numbers, the same for the same seed. Every host is under .invented, which
// does not exist.
import { createHash } from "node:crypto";

const FIRST = "Ana Ben Chen Dara Emil Fay Gus Hana Ivo Jun Kira Leo Mina Nils Omar Pia".split(" ");
const LAST = "Abel Brook Costa Dunn Egan Frost Gill Horn Ito Jung Katz Lund Moss Nash".split(" ");
const WORDS = "tiger sunny dragon maple rocket shadow pepper monkey summer hockey lucky".split(" ");
const PLAIN_WORDS =
  `anchor basket candle desert engine falcon garden harbor island jacket kettle lemon
  meadow needle otter pebble quartz river saddle timber umbrella velvet walnut yellow`.split(/\s+/);
const EVERYDAY =
  `123456 123456 123456 password password qwerty 12345678 111111 abc123 iloveyou letmein
  dragon monkey football sunshine princess welcome1 summer2019 michael charlie 000000 qwerty123 hunter2
  jessica liverpool batman 1q2w3e4r password1 flower daniel1 696969 secret`.split(/\s+/);
const CITIES = "Oslo,Lisbon,Leeds,New York,Austin,São Paulo,Osaka,Dallas,Phoenix,Zürich".split(",");
const HEX = "0123456789abcdef";
const BASE62 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function inventor(seed) {
  let draws = 0;
  const below = (limit) =>
    createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() % limit;
  const pick = (items) => items[below(items.length)];
  const characters = (count, from = BASE62) =>
    Array.from({ length: count }, () => pick(from)).join("");
  const digits = (count) => characters(count, "0123456789");
  const twoDigits = (from, count) => String(from + below(count)).padStart(2, "0");
  const user = () => `${pick(FIRST)}${pick([".", "_", ""])}${pick(LAST)}${digits(below(4))}`;

  function card() {
    const start = pick(["4", "51", "55"]);
    const body = start + digits(15 - start.length);
    const doubled = body.replace(/(\d)(\d?)/g, (_, first, second) => `${first * 2}${second}`);
    const sum = doubled.split("").reduce((total, digit) => total + Number(digit), 0);
    return body + ((10 - (sum % 10)) % 10);
  }

  function iban() {
    const account = digits(18);
    return `DE${String(98n - (BigInt(`${account}131400`) % 97n)).padStart(2, "0")}${account}`;
  }

  return {
    below,
    pick,
    characters,
    digits,
    card,
    iban,
    /** Between 12 and 300 rows, most often few. */
    rows: (row, separator = "\n") =>
      Array.from({ length: 12 + below(pick([10, 50, 288])) }, (_, n) => row(n + 1)).join(separator),
    hex: (count) => characters(count, HEX),
    name: () => `${pick(FIRST)} ${pick(LAST)}`,
    user: () => user().toLowerCase(),
    handle: () => {
      const [first, last] = [pick(FIRST), pick(LAST)];
      const forms = [`${first}.${last[0]}`, first[0] + last, `${first}_${last}`, first + digits(2)];
      return pick(forms).toLowerCase();
    },
    word: () => pick(PLAIN_WORDS),
    city: () => pick(CITIES),
    date: () => `20${twoDigits(10, 16)}-${twoDigits(1, 12)}-${twoDigits(1, 28)}`,
    everydayPassword: () => pick(EVERYDAY),
    email: () => `${user()}@${pick(["post", "inbox", "webmail"])}.invented`.toLowerCase(),
    site: () => `https://${pick(WORDS)}${digits(2)}.invented/${pick(["login", "", "account/in"])}`,
    ip: () => `203.0.113.${below(255)}`,
    password: () =>
      pick([
        () => pick(WORDS) + digits(1 + below(4)),
        () => pick(WORDS) + digits(2),
        () => `${pick(FIRST)}${1960 + below(60)}${pick("!@#*.")}`,
        () => `${pick(LAST)}${pick("_@$")}${digits(3)}`,
        () => characters(8 + below(8)),
        () => pick([digits(6 + below(3)), pick(WORDS) + pick(WORDS)]),
      ])(),
    bcrypt: () => `$2y$10$${characters(53)}`,
    month: () => twoDigits(1, 12),
    year: () => twoDigits(26, 8),
    ssn: () => `${100 + below(560)}-${twoDigits(1, 99)}-${1000 + below(9000)}`,
    born: () => `${twoDigits(1, 12)}/${twoDigits(1, 28)}/19${twoDigits(50, 49)}`,
  };
}
