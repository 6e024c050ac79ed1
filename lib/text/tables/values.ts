export type DecimalMark = "." | ",";

/** Longer cells are text, which keeps the patterns quick. */
const LONGEST = 48;

const CURRENCY = String.raw`(?:[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|SEK|NOK|DKK|PLN|CZK|HUF|BRL|kr\.?|zł|Kč|Ft|Fr\.)`;
const AMOUNT = new RegExp(
  String.raw`^(?<open>\()?(?<sign>[-+−]?) ?(?:${CURRENCY} ?)?(?<inner>[-+−]?)(?<digits>[.,]?\d(?:[\d.,' ]*\d)?)(?<power>[eE][-+]?\d+)?(?: ?(?:${CURRENCY}|%))?(?<after>[-)]?)$`,
  "u",
);
/** In threes, or as in India. */
const DIGITS = {
  ".": /^(?:\d*|[1-9]\d{0,2}(?:[,' ]\d{2,3})*[,' ]\d{3})(?:\.\d+)?$/,
  ",": /^(?:\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d+)?$/,
};

/** Reads `-1,234.5`, `1.234,50 €`, `12%`, `1e-3`, and a loss in brackets. */
export function numberIn(cell: string, mark: DecimalMark): number | undefined {
  if (cell.length > LONGEST) return undefined;
  if (/^-?\d+$/.test(cell)) return Number(cell);
  const parts = AMOUNT.exec(cell.trim().replace(/\s/g, " ").replaceAll("’", "'"))?.groups;
  const { open, sign = "", inner = "", digits = "", power = "", after } = parts ?? {};
  if (!parts || !DIGITS[mark].test(digits) || Boolean(open) !== (after === ")")) return undefined;
  const size = Number(
    digits
      .split(mark)
      .map((half) => half.replace(/\D/g, ""))
      .join(".") + power,
  );
  return after || /[-−]/.test(sign + inner) ? -size : size;
}

const ISO_DATE =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(?:[.,](\d+))? ?(?:Z|UTC|([-+]\d\d):?(\d\d)?)?)?$/;
const DAY_AND_MONTH =
  /^(\d\d?)([./-])(\d\d?)\2(\d{4})(?:,? (\d\d?)(:\d\d(?::\d\d)?)(?: ?([AP])M)?)?$/i;

export type DateOrder = "day" | "month";

function asIso(cell: string, first: DateOrder): string {
  const [, a = "", , b = "", year, hour = "0", rest = ":00", half] = DAY_AND_MONTH.exec(cell) ?? [];
  if (!year) return cell;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const [month, day, time] = [...(first === "day" ? [b, a] : [a, b]), hours].map((part) =>
    String(part).padStart(2, "0"),
  );
  return `${year}-${month}-${day}T${time}${rest}`;
}

/** In milliseconds. A time with no zone is taken as UTC. Without an order, only ISO dates are read. */
export function timeIn(cell: string, first?: DateOrder): number | undefined {
  if (cell.length > LONGEST) return undefined;
  const [, day, time = "00:00", fraction = "0", hours = "+00", minutes = "00"] =
    ISO_DATE.exec(first ? asIso(cell.trim(), first) : cell.trim()) ?? [];
  const whole = day ? Date.parse(`${day}T${time}${hours}:${minutes}`) : Number.NaN;
  return Number.isNaN(whole) ? undefined : whole + 1000 * Number(`0.${fraction}`);
}

/** A number, a date or a time, however it is written. */
export const isValue = (cell: string): boolean =>
  (numberIn(cell, ".") ?? numberIn(cell, ",")) !== undefined ||
  /^\s?\d{1,4}(?:[-./]\d\d?[-./]\d{1,4}|[-:]\d\d)(?:[\d\s:.,+TZ-]|[AP]M|UTC){0,30}$/.test(cell);
