import { distinct, gravest, type Sighting } from "@/lib/abuse/scanners/sighting";
import { findInAddresses } from "./addresses";
import { findLabelled } from "./labelled";
import { areVaried, haveSymbols, lookInvented, looksLikeDump, type Login } from "./login";
import { findInline, findPairs } from "./pairs";
import { findInDelimited, findInSql } from "./tables";

const TO_REVIEW = 5;
const TO_HIDE = 10;
/** So many that no text around them can make them an example. */
const TO_HIDE_ANYWHERE = 50;

const lookReal = (logins: Login[]): boolean => !lookInvented(logins);
const areRealAndVaried = (logins: Login[]): boolean => lookReal(logins) && areVaried(logins);
/** Generated passwords are of one length, as in someone's list of their own services. */
const areRealAndChosen = (logins: Login[]): boolean =>
  areRealAndVaried(logins) && distinct(logins, ({ password }) => password.length) >= 3;

/** `room` is the most text, in characters a login, that still counts as a list of them. */
function judge(
  text: string,
  logins: Login[],
  room: number,
  isSure: (logins: Login[]) => boolean,
): Sighting | undefined {
  const count = distinct(logins, ({ account, password }) => `${account}\n${password}`);
  const accounts = distinct(logins, ({ account }) => account);
  // One person's stolen logins share an account or two, but not their passwords.
  const size = Math.min(count, accounts * 5);
  if (accounts < 2 || size < TO_REVIEW || !looksLikeDump(logins)) return undefined;

  const isList = size >= TO_HIDE_ANYWHERE || (size >= TO_HIDE && text.length <= count * room);
  return {
    verdict: isList && isSure(logins) ? "hide" : "review",
    what: `${count} logins with passwords or their hashes`,
    offsets: logins.map(({ offset }) => offset),
  };
}

export function findCredentialList(text: string): Sighting | undefined {
  const { plain, loose, doubtful } = findPairs(text);
  // Code and settings are full of `name:value`, so those count only where they fill the text.
  const ifDense = (logins: Login[]): Login[] => {
    const isDense = text.length <= logins.length * 60;
    return isDense ? logins : logins.filter(({ account }) => account.includes("@"));
  };
  return gravest([
    judge(text, plain, 200, () => true),
    judge(text, ifDense(loose), 300, areVaried),
    judge(
      text,
      ifDense(doubtful),
      100,
      (logins) => areRealAndVaried(logins) && haveSymbols(logins),
    ),
    judge(text, findInline(text), 200, areRealAndVaried),
    judge(text, findInAddresses(text), 200, areRealAndChosen),
    ...[findLabelled, findInDelimited, findInSql].map((find) =>
      judge(text, find(text), 500, lookReal),
    ),
  ]);
}
