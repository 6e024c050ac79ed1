import { distinct, shareOf } from "@/lib/abuse/scanners/sighting";
import { type Login, PASSWORD_LABEL } from "./login";
import { type Cell, LONGEST_ROW } from "./rows";

const NAMES_PASSWORD = new RegExp(`(?<![a-z])(?:${PASSWORD_LABEL})s?(?![a-z])`, "i");
const HEADER = /^[^@\d]*(?:mail|user|login|name|account)[^@\d]*$/i;

/** Points for how much the rows' form says that a column holds passwords. */
export const FORM = {
  joinedToSureAccount: 3,
  /** Little but logins is written with a bare colon. */
  joinedByColon: 2,
  /** These may be someone's own services. */
  insideLink: 2,
  /** Beside mere names, values that are called passwords may be a program's variables. */
  labelled: 4,
  labelledBesideEmail: 6,
  calledSomethingElse: -2,
};

export const formOfLabelled = (logins: Login[]): number =>
  shareOf(logins, ({ account }) => account.includes("@")) > 0.5
    ? FORM.labelledBesideEmail
    : FORM.labelled;

/** The line above the first row, past any rule that is drawn under it. */
function lineAbove(text: string, offset: number): string {
  const lines = text.slice(Math.max(0, offset - 1000), offset).split("\n");
  return lines.slice(0, -1).findLast((line) => /\p{L}/u.test(line)) ?? "";
}

/** What a label in each row, or else a header, calls the column or its neighbours. */
function captionOf(text: string, cells: Cell[]): { label?: string; header?: string } {
  const { offset = 0, gap = "", previous = "" } = cells[0] ?? {};
  if (distinct(cells, (cell) => cell.previous) === 1 && /[:=]/.test(gap))
    return { label: previous };
  const above = lineAbove(text, offset);
  const names = above.split(/[:;,|=\t]/.exec(gap)?.[0] ?? " ").filter((name) => name.trim());
  return names.length > 1 && HEADER.test(above) ? { header: above } : {};
}

/** Each login is a line to itself, with no header, label or code around it. */
export function areBareRows(text: string, logins: Login[]): boolean {
  const isBare = ({ account, password, offset }: Login): boolean => {
    const before = text.slice(Math.max(0, offset - 2), offset);
    const [line = ""] = text.slice(offset, offset + LONGEST_ROW).split(/[\r\n]/, 1);
    const rest = line.replace(account, "").replace(password, "");
    return /(?:^|[\r\n])"?$/.test(before) && /^[\s":;,|]*$/.test(rest);
  };
  return shareOf(logins, isBare) > 0.7 && !HEADER.test(lineAbove(text, logins[0]?.offset ?? 0));
}

export function formOf(text: string, cells: Cell[]): number {
  const { label, header } = captionOf(text, cells);
  const caption = label ?? header;
  if (caption && !NAMES_PASSWORD.test(caption)) return FORM.calledSomethingElse;
  if (label) return formOfLabelled(cells);
  const areJoined = (holds: (cell: Cell) => boolean): boolean =>
    shareOf(cells, (cell) => cell.isJoined && holds(cell)) > 0.7;
  return (
    (areJoined(({ isSurelyAccount }) => isSurelyAccount) ? FORM.joinedToSureAccount : 0) +
    (areJoined(({ gap }) => gap === ":") ? FORM.joinedByColon : 0)
  );
}
