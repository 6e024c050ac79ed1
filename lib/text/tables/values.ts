export type DecimalMark = "." | ",";

export const isFilled = (cell: string): boolean => cell.trim() !== "";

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

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const NAMED_MONTH = /^(?:(\d\d?)[ -])?([a-z]{3})[a-z]{0,6}\.?[ -](?:(\d\d?), )?(\d{4})$/i;

/** Such as `15-Mar-2024` and `March 15, 2024`. */
function namedMonthAsIso(cell: string): string | undefined {
  const [, before, name = "", after, year] = NAMED_MONTH.exec(cell) ?? [];
  const month = MONTHS.indexOf(name.toLowerCase()) + 1;
  return month > 0 ? asIso(`${before ?? after ?? 1}.${month}.${year}`, "day") : undefined;
}

function asIso(cell: string, first?: DateOrder): string {
  const [, a = "", , b = "", year, hour = "0", rest = ":00", half] = DAY_AND_MONTH.exec(cell) ?? [];
  if (!year || !first) return namedMonthAsIso(cell) ?? cell;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const [month, day, time] = [...(first === "day" ? [b, a] : [a, b]), hours].map((part) =>
    String(part).padStart(2, "0"),
  );
  return `${year}-${month}-${day}T${time}${rest}`;
}

/** In milliseconds. A time with no zone is taken as UTC. Without an order, `01/02/2024` is no date. */
export function timeIn(cell: string, first?: DateOrder): number | undefined {
  if (cell.length > LONGEST) return undefined;
  const [, day, time = "00:00", fraction = "0", hours = "+00", minutes = "00"] =
    ISO_DATE.exec(asIso(cell.trim(), first)) ?? [];
  const whole = day ? Date.parse(`${day}T${time}${hours}:${minutes}`) : Number.NaN;
  return Number.isNaN(whole) ? undefined : whole + 1000 * Number(`0.${fraction}`);
}

export const isNumber = (cell: string): boolean =>
  (numberIn(cell, ".") ?? numberIn(cell, ",")) !== undefined;

/** A number, a date or a time, however it is written. */
export const isValue = (cell: string): boolean =>
  isNumber(cell) ||
  /^\s?\d{1,4}(?:[-./]\d\d?[-./]\d{1,4}|[-:]\d\d)(?:[\d\s:.,+TZ-]|[AP]M|UTC){0,30}$/.test(cell);
