import { distinct, ENOUGH, gravest, type Sighting } from "./sighting";

/** A number, with the text on each side of it. */
type Entry = { value: string; offset: number; before: string; after: string };

const TO_REVIEW = 5;
const TO_HIDE = 10;

const CARD =
  /(?<![\w.-])(?:(?:4\d{3}|5[1-5]\d\d|2[2-7]\d\d|6[025]\d\d|35\d\d)(?:[ -]?\d{4}){3}|3[47]\d\d[ -]?\d{6}[ -]?\d{5})(?![\w.-])/g;
const IBAN = /\b[A-Z]{2}\d\d(?:[A-Z\d]{11,30}|(?: [A-Z\d]{4}){2,7}(?: [A-Z\d]{1,3})?)\b/g;
const SSN = /(?<![\w-])(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}(?![\w-])/g;

const EXPIRY =
  /(?<![\d/:-])(?:0?[1-9]|1[0-2])(?:[/|:;, -]|\W{1,4}\w{0,4}year\W{1,4})(?:20)?[2-4]\d(?!\d)|(?<=[|:;,])(?:0[1-9]|1[0-2])[2-4]\d(?=[|:;,]\d{3})/i;
/** On a magnetic track the year comes first, and a service code follows. */
const TRACK_EXPIRY = /^=[2-4]\d(?:0[1-9]|1[0-2])(?=[125-7]\d\d)/;
const NAME =
  /[A-ZÀ-Þ][a-zß-ÿ]{1,20}(?:[ :]|[,;|\t"'][ ,;"']{0,3})[A-ZÀ-Þ][a-zß-ÿ]{1,20}|[A-Z]{3,20}[ ,|][A-Z]{3,20}/g;
/** The numbers that payment services publish for tests are made of runs and repeats. */
const TEST_CARD = /(\d)\1{4}|(\d\d)\2{3}|(\d{4})\3{2}|123456/;

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let place = 0; place < digits.length; place++) {
    const value = Number(digits[digits.length - 1 - place]) * (place % 2 ? 2 : 1);
    sum += value > 9 ? value - 9 : value;
  }
  return sum % 10 === 0;
}

function passesIbanCheck(iban: string): boolean {
  let remainder = 0;
  for (const character of iban.slice(4) + iban.slice(0, 4)) {
    const value = Number.parseInt(character, 36);
    remainder = (remainder * (value > 9 ? 100 : 10) + value) % 97;
  }
  return remainder === 1;
}

function entriesIn(text: string, pattern: RegExp, isValid: (value: string) => boolean): Entry[] {
  const entries = new Map<string, Entry>();
  let invalid = 0;
  for (const { 0: written, index: offset } of text.matchAll(pattern)) {
    const value = written.replace(/[ -]/g, "");
    if (!isValid(value)) {
      invalid++;
    } else if (!entries.has(value)) {
      const end = offset + written.length;
      const before = text.slice(Math.max(0, offset - 100), offset);
      entries.set(value, { value, offset, before, after: text.slice(end, end + 80) });
      if (entries.size === ENOUGH) break;
    }
  }
  // One random identifier in ten passes a check digit by chance.
  return entries.size > invalid ? [...entries.values()] : [];
}

function haveOwnNames(entries: Entry[]): boolean {
  const names = entries.flatMap(({ before, after }) => `${before}\n${after}`.match(NAME) ?? []);
  return new Set(names).size >= Math.min(entries.length / 2, 50);
}

function sighting(entries: Entry[], what: string, isSure: boolean): Sighting | undefined {
  if (entries.length < TO_REVIEW) return undefined;
  return {
    verdict: isSure && entries.length >= TO_HIDE ? "hide" : "review",
    what: `${entries.length} ${what}`,
    offsets: entries.map(({ offset }) => offset),
  };
}

function findCards(text: string): Sighting | undefined {
  const all = entriesIn(text, CARD, passesLuhn);
  const cards = all.filter(({ value }) => !TEST_CARD.test(value));
  if (cards.length <= all.length / 2) return undefined;
  // Test cards share one expiry date, if they have any.
  const expiries = distinct(
    cards,
    ({ after }) => (TRACK_EXPIRY.exec(after) ?? EXPIRY.exec(after))?.[0],
  );
  const isForTests = /\b(?:test(?:ing)? (?:credit )?cards?|sandbox)\b/i.test(text);
  const isSure = expiries >= 6 && (!isForTests || cards.length >= 100);
  return sighting(cards, "payment card numbers", isSure);
}

function findBankAccounts(text: string): Sighting | undefined {
  const accounts = entriesIn(text, IBAN, passesIbanCheck);
  // Documentation gives an example or two for each country.
  const isCatalogue = accounts.length < 3 * distinct(accounts, ({ value }) => value.slice(0, 2));
  return isCatalogue ? undefined : sighting(accounts, "IBANs", haveOwnNames(accounts));
}

function findSocialSecurityNumbers(text: string): Sighting | undefined {
  const numbers = entriesIn(text, SSN, () => true);
  if (!haveOwnNames(numbers)) return undefined;
  // They have no check digit, and part numbers can look the same.
  const birthDate = /\b(?:\d\d?[/.-]\d\d?[/.-]19\d\d|19\d\d-\d\d-\d\d)\b/;
  const isSure = /\bssn\b|social.security/i.test(text) || birthDate.test(text);
  return sighting(numbers, "social security numbers with names", isSure);
}

export const findPersonalData = (text: string): Sighting | undefined =>
  gravest([findCards(text), findBankAccounts(text), findSocialSecurityNumbers(text)]);
