import { distinct, shareOf } from "@/lib/abuse/scanners/sighting";
import { isFavourite, stemOf } from "./common-passwords";
import type { Login } from "./login";
import { type Kind, kindOf } from "./value-kinds";

/** Points for how much a column resembles passwords. */
const LIKENESS = {
  none: -Infinity,
  unlikely: -2,
  plain: 0,
  possible: 2,
  likely: 4,
  strong: 6,
  certain: 8,
};

type Value = { text: string; kind: Kind };

const COMPOSED: Kind[] = ["word and more", "with symbols", "jumble"];

/** A value that is made from its own account is as likely a user name. */
function valueOf({ account, password: text }: Login): Value {
  const kind = kindOf(text);
  const names =
    account
      .toLowerCase()
      .split("@")[0]
      ?.match(/\p{L}{3,}/gu) ?? [];
  const isHandle =
    ["word", "word and more", "jumble"].includes(kind) &&
    names.some((name) => text.toLowerCase().includes(name));
  return { text, kind: isHandle ? "code" : kind };
}

const ofKind = (values: Value[], ...kinds: Kind[]): Value[] =>
  values.filter(({ kind }) => kinds.includes(kind));
const share = (values: Value[], ...kinds: Kind[]): number =>
  ofKind(values, ...kinds).length / values.length;
const different = (values: Value[]): number => distinct(values, ({ text }) => text);
const lengths = (values: Value[]): number => distinct(values, ({ text }) => text.length);
const stems = (values: Value[]): number => distinct(values, ({ text }) => stemOf(text) || text);

/** Roles, teams and machines are named after a few words, and passwords after many. */
const haveManyStems = (values: Value[]): boolean =>
  stems(values) >= Math.max(4, Math.min(9, values.length * 0.6));

const areCategories = (values: Value[]): boolean =>
  different(values) < Math.min(10, values.length * 0.6);

function byHashes(values: Value[]): number {
  if (share(values, "salted hash") >= 0.5) return LIKENESS.certain;
  return share(values, "digest") >= 0.5 ? LIKENESS.possible : LIKENESS.none;
}

/** Many people choose the same few passwords. */
function byPopularity(values: Value[]): number {
  const notorious = ofKind(values, "notorious");
  const mayBeIds =
    different(values) === values.length && values.every(({ text }) => /^\d+$/.test(text));
  if (notorious.length >= values.length * 0.08 && stems(notorious) >= 2 && !mayBeIds)
    return LIKENESS.certain;
  const popular = values.filter(
    ({ text, kind }) => kind === "notorious" || (kind !== "code" && isFavourite(text)),
  );
  if (popular.length >= values.length / 4 && stems(popular) >= 5) return LIKENESS.strong;
  // The word "password" itself may be a label, or a way of signing in.
  const shared = notorious.filter(({ text }) => !/^passwor[dt]$/i.test(text));
  return shared.length >= values.length / 2 ? LIKENESS.possible : LIKENESS.none;
}

/** A column of an export holds one kind of thing. Among passwords, numbers stand beside words. */
function byMixture(values: Value[]): number {
  const isMixed =
    share(values, "no password") <= 0.05 &&
    share(values, "code") <= 0.3 &&
    share(values, "number", "notorious") >= 0.05 &&
    haveManyStems(ofKind(values, "word", ...COMPOSED));
  if (!isMixed) return LIKENESS.none;
  return share(values, ...COMPOSED) >= 0.1 ? LIKENESS.strong : LIKENESS.likely;
}

/** People add digits and symbols to a word, each in their own way. */
function byComposition(values: Value[]): number {
  const withSymbols = ofKind(values, "with symbols");
  if (withSymbols.length >= values.length * 0.15 && stems(withSymbols) >= 3) return LIKENESS.strong;

  const composed = ofKind(values, ...COMPOSED);
  // Rooms and courses are numbered so, and ids are this long.
  const isSerial = ({ text }: Value): boolean => /^\p{L}+(?:\d{3}|\d{5,})$|^.{20}/u.test(text);
  const areComposed =
    composed.length >= values.length * 0.2 &&
    share(values, "code", "no password") <= 0.25 &&
    shareOf(composed, isSerial) <= 0.9;
  if (!areComposed) return LIKENESS.none;
  if (!haveManyStems(ofKind(values, "word", ...COMPOSED))) {
    const areNumbered = share(values, "word", "word and more") > 0.25;
    return areNumbered || areCategories(values) ? LIKENESS.none : LIKENESS.possible;
  }
  // Ids are of one length, and models of phone repeat. So may passwords, which leaves it open.
  const areChosen =
    composed.length >= values.length * 0.75 &&
    lengths(composed) > 1 &&
    different(composed) >= Math.min(30, composed.length * 0.7);
  return areChosen ? LIKENESS.likely : LIKENESS.possible;
}

/** Proper names and a few categories are no passwords. Of the rest, codes are the least likely. */
function byElimination(values: Value[]): number {
  const areNames = shareOf(values, ({ text }) => /^\p{Lu}\p{Ll}\P{N}*$/u.test(text)) > 0.7;
  if (areNames || areCategories(values)) return LIKENESS.none;
  const arePlain =
    share(values, "word", "number", "notorious", ...COMPOSED) >= 0.8 && lengths(values) > 1;
  return arePlain ? LIKENESS.plain : LIKENESS.unlikely;
}

/** The best of several signs, none of which asks how strong a password is. */
export function likenessOf(logins: Login[]): number {
  const values = logins.map(valueOf);
  if (share(values, "no password") > 0.4) return LIKENESS.none;
  const signs = [byHashes, byPopularity, byMixture, byComposition, byElimination];
  return Math.max(...signs.map((sign) => sign(values)));
}

/** Nothing but their being words with digits, such as `falcon42`, makes them like passwords. */
export const mayBeNicknames = (logins: Login[]): boolean =>
  shareOf(logins, ({ password }) => /^\p{L}+[_.]?\d*$/u.test(password)) >= 0.9 &&
  likenessOf(logins) <= LIKENESS.likely;
