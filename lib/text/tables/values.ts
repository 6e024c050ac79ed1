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

export type DateOrder = "day" | "month";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const YEAR = String.raw`(?<year>\d{4}|\d\d)`;
const NAME = String.raw`(?<name>${MONTHS.join("|")})[a-z]{0,6}\.?`;
const CLOCK = String.raw`(?<hour>\d\d?)(?<rest>:\d\d(?::\d\d)?)(?:[.,](?<fraction>\d+))?(?:\s?(?<half>[AP])M)? ?(?:Z|UTC|(?<zone>[-+]\d\d):?(?<minutes>\d\d)?)?`;
const TIMES = [
  String.raw`(?<year>\d{4})[-./](?<month>\d\d?)[-./](?<day>\d\d?)`,
  String.raw`(?<first>\d\d?)(?<by>[-./])(?<second>\d\d?)\k<by>${YEAR}`,
  String.raw`(?<day>\d\d?)[ -]${NAME}[ -]${YEAR}`,
  String.raw`${NAME}[ -](?:(?<day>\d\d?),? )?(?<year>\d{4})`,
]
  .map((date) => `${date}(?:(?:T|,? )${CLOCK})?`)
  .concat(String.raw`(?=.*M$)${CLOCK}`)
  .map((form) => new RegExp(`^${form}$`, "i"));

/** As spreadsheets read them, 29 is 2029 and 30 is 1930. */
const fullYear = (year: string): string =>
  year.length === 2 ? `${Number(year) < 30 ? 20 : 19}${year}` : year;

const twoDigits = (part: string | number): string => String(part).padStart(2, "0");

/** In milliseconds. A time with no zone is taken as UTC. The order is for such as `01/02/2024`. */
export function timeIn(cell: string, order: DateOrder): number | undefined {
  if (cell.length > LONGEST) return undefined;
  const text = cell.trim();
  const parts = TIMES.find((form) => form.test(text))?.exec(text)?.groups;
  if (!parts) return undefined;
  const { year = "1970", name = "jan", first, second, hour = "0", rest = ":00", half } = parts;
  const { fraction = "0", zone = "+00", minutes = "00" } = parts;
  const [day = parts.day ?? 1, month = parts.month ?? MONTHS.indexOf(name.toLowerCase()) + 1] =
    order === "day" ? [first, second] : [second, first];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const date = [fullYear(year), month, day].map(twoDigits).join("-");
  const whole = Date.parse(`${date}T${twoDigits(hours)}${rest}${zone}:${minutes}`);
  return Number.isNaN(whole) ? undefined : whole + 1000 * Number(`0.${fraction}`);
}

export const isNumber = (cell: string): boolean =>
  (numberIn(cell, ".") ?? numberIn(cell, ",")) !== undefined;

/** A number, a date or a time, however it is written. */
export const isValue = (cell: string): boolean =>
  isNumber(cell) ||
  /^\s?\d{1,4}(?:[-./]\d\d?[-./]\d{1,4}|[-:]\d\d)(?:[\d\s:.,+TZ-]|[AP]M|UTC){0,30}$/.test(cell);
