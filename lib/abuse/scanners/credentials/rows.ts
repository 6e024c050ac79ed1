import { shareOf } from "@/lib/abuse/scanners/sighting";
import { isNotorious } from "./common-passwords";
import { fieldsIn, MOST_FIELDS } from "./fields";
import { ACCOUNT_LABEL, type Login, PASSWORD_LABEL } from "./login";

/** A value that follows an account. */
export type Cell = Login & {
  /** What stands before the value. */
  gap: string;
  /** The field before it: the account, a label or another value. */
  previous: string;
  /** It comes straight after the account, or after it in a row that has only colons. */
  isJoined: boolean;
  /** The account is an e-mail address, or follows the address of a site. */
  isSurelyAccount: boolean;
};

const ADDRESS = String.raw`[\w.+-]{1,64}@(?:[a-z\d](?:[a-z\d]|-(?!-)){0,62}\.){1,4}[a-z]{2,24}`;
const EMAIL = new RegExp(String.raw`(?<![\w.+-])${ADDRESS}`, "gi");
const ACCOUNT = new RegExp(
  String.raw`^(?:${ADDRESS}|(?=.*\p{L})[\p{L}\d][\p{L}\d_.$-]{2,39}|\+?\d{9,15})$`,
  "iu",
);
const LABEL = new RegExp(
  `^(?:${ACCOUNT_LABEL})$|(?:^|[_.-])(?:${PASSWORD_LABEL}|secret)$|password`,
  "i",
);
const SETTING = /^[A-Z\d]+_[A-Z\d_]+$/;
const SITE = /^\W{0,4}(?:[a-z]{3,8}:\/\/|\d{1,3}(?:\.\d{1,3}){3}[:|])/;

export const LONGEST_ROW = 300;

const isAccount = (field: string): boolean =>
  ACCOUNT.test(field) && !LABEL.test(field) && !SETTING.test(field);

function addTo<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

/** A row runs from one e-mail address to the next, be that in the same line or some lines on. */
export function columnsAfterEmails(text: string): Cell[][] {
  const columns = new Map<string, Cell[]>();
  const emails = text.includes("@") ? [...text.matchAll(EMAIL)] : [];
  for (const [index, { 0: account, index: offset }] of emails.entries()) {
    const start = offset + account.length;
    const end = Math.min(start + LONGEST_ROW, emails[index + 1]?.index ?? Infinity);
    // Straight after an address, even a mark that passwords use is a separator.
    const fields = fieldsIn(text.slice(start, end).replace(/^[-/#~*+&]+/, "|"));
    for (const [place, { text: password, gap, path }] of fields.entries()) {
      const previous = fields[place - 1]?.text ?? account;
      // A bracket closes an address that a sentence or a list of authors mentions.
      const isJoined = place === 0 ? !/^[>)\]]|[\r\n]/.test(gap) : /^(?::\0)+$/.test(path ?? "");
      const cell = { account, password, offset, gap, previous, isJoined, isSurelyAccount: true };
      if (path) addTo(columns, path, cell);
      if (place === 0) addTo(columns, "after any separator", cell);
    }
  }
  return [...columns.values()];
}

/** Any word may be a user name, so such rows count only where they fill the text. */
export function columnsAfterNames(text: string): Cell[][] {
  const columns = new Map<string, Cell[]>();
  const rows = [...text.matchAll(/^.{7,}$/gm)];
  for (const { 0: row, index: offset } of rows) {
    const fields = row.length > LONGEST_ROW ? [] : fieldsIn(row.trim());
    // With so many, it is a sentence or a statement.
    if (fields.length === MOST_FIELDS) continue;
    const isSurelyAccount = SITE.test(row);
    let [account, previous] = ["", ""];
    for (const { text: password, gap, path } of fields) {
      const isJoined = previous === account;
      if (account && path)
        addTo(columns, path, {
          account,
          password,
          offset,
          gap,
          previous,
          isJoined,
          isSurelyAccount,
        });
      if (isAccount(password)) account = password;
      previous = password;
    }
  }
  return [...columns.values()].filter(
    (cells) =>
      (cells.length >= rows.length / 2 || cells.every((cell) => cell.isSurelyAccount)) &&
      // In a list of words, what stands before a password is one too.
      shareOf(cells, ({ previous }) => isNotorious(previous) && !LABEL.test(previous)) < 0.1,
  );
}
