import { type Join, JOINS, VALUE_FIELD } from "./joins";
import { isBareSecret, isQuotedSecret, LONGEST_LEAD } from "./judge-place";
import { isSecretValue, JUDGED_LENGTH } from "./judge-value";
import { type Name, namesIn } from "./names";
import { LINE_END, readValue } from "./read-value";
import type { Candidate, Span } from "./span";

export const NAMED_KIND = "Password or key";

const LEAD = new RegExp(`(?<=(.{0,${LONGEST_LEAD}}))`, "y");

function valueAfter(text: string, name: Name, lead: string, join: Join): Span | undefined {
  join.pattern.lastIndex = name.end;
  const between = join.pattern.exec(text)?.[0];
  if (between === undefined) return undefined;
  const from = name.end + between.length;
  const bareEnd = join.bareEnd(lead, between);
  const beginning = text.slice(from, from + JUDGED_LENGTH);
  const { start, end } = readValue(beginning, bareEnd);
  const { strength } = name;
  const place = {
    name: text.slice(name.start, name.end),
    strength,
    lead,
    between,
    loose: join.loose,
  };
  const value = beginning.slice(start, end);
  const quote = beginning[start - 1];
  if (!(quote ? isQuotedSecret(place, quote, value) : isBareSecret(place, value))) return undefined;
  return { start: from + start, end: from + readValue(text.slice(from), bareEnd).end };
}

/** A name that is itself a field's value, and not the first field of its entry. */
const LATER_FIELD = /(?<![-{] *["']?)\b(?:name|key)["']? ?[:=] ?["']?$/i;
const LAST_VALUE_FIELD = new RegExp(`^[^]*${VALUE_FIELD}`, "i");

/** As in `{"value": "…", "name": "NAME"}`. It looks no further back than `from`. */
function valueBefore(text: string, from: number, name: Name): Span | undefined {
  const field = LAST_VALUE_FIELD.exec(text.slice(from, name.start))?.[0];
  if (!field) return undefined;
  const at = from + field.length;
  const rest = text.slice(at, name.start);
  const { start, end } = readValue(rest, LINE_END);
  const adjoins = /^["']?,?\s*["']?\w+["']? ?[:=] ?["']?$/.test(rest.slice(end, end + 200));
  if (!adjoins || !isSecretValue(rest.slice(start, end), name.strength)) return undefined;
  return { start: at + start, end: at + end };
}

/** Values that a name such as `password` or `API_KEY` gives away. */
export function* namedSecrets(text: string): Generator<Candidate> {
  let readUpTo = 0;
  let lookedBackTo = 0;
  for (const name of namesIn(text)) {
    if (name.start < readUpTo) continue;
    LEAD.lastIndex = name.start;
    const lead = LEAD.exec(text)?.[1] ?? "";
    let value: Span | undefined;
    for (const join of JOINS) value ??= valueAfter(text, name, lead, join);
    if (!value && LATER_FIELD.test(lead)) {
      value = valueBefore(text, lookedBackTo, name);
      lookedBackTo = name.end;
    }
    if (!value) continue;
    readUpTo = value.end;
    yield { kind: NAMED_KIND, ...value };
  }
}
