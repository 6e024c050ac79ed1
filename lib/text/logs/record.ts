import { withoutEscapes } from "@/lib/text/escapes";
import { messageOf } from "@/lib/text/failures/message";
import { type Field, fieldsOf } from "./json-fields";
import { levelName } from "./level-names";

/** `fields` are all that the line holds beside the other three. */
export type LogRecord = { time?: string; level?: string; message: string; fields: Field[] };

// What loggers call each part, the likeliest first.
const TIME_FIELDS = ["time", "timestamp", "@timestamp", "ts", "@t", "Timestamp", "asctime"];
export const LEVEL_FIELDS = ["level", "log.level", "severity", "levelname", "lvl", "@l", "Level"];
const MESSAGE_FIELDS =
  "msg message @m RenderedMessage Message @mt MessageTemplate event log fields.message".split(" ");

export const TIME_FIELD = new RegExp(
  String.raw`"(?:${TIME_FIELDS.join("|")})": ?(?:"[^"]{0,40}"|[\d.]{1,30})`,
);

const LONGEST_PREFIX = 250;

function take(fields: Field[], names: string[]): string | undefined {
  for (const name of names) {
    const index = fields.findIndex(([other]) => other === name);
    if (index >= 0) return fields.splice(index, 1)[0]?.[1];
  }
  return undefined;
}

/** Seconds, or thousandths, millionths or billionths of them, from 2001 to 2286. */
const EPOCH = /^(\d{10})(?:\.(\d+)|((?:\d{3}){1,3})(?:\.\d+)?)?$/;

function readableTime(time: string): string {
  const [, seconds, decimals, parts] = EPOCH.exec(time) ?? [];
  if (!seconds) return time;
  const millis = (decimals ?? parts ?? "").padEnd(3, "0").slice(0, 3);
  return new Date(Number(seconds + millis)).toISOString();
}

function recordFrom(all: Field[]): LogRecord | undefined {
  const fields = [...all];
  const time = take(fields, TIME_FIELDS);
  const level = take(fields, LEVEL_FIELDS);
  const message = take(fields, MESSAGE_FIELDS);
  if ([time, level, message].filter((part) => part !== undefined).length < 2) return undefined;

  const shownTime = time && readableTime(time);
  const shownLevel = level && levelName(level);
  // What is shown in other words stays among the fields as it was written.
  const reworded = all.filter(
    ([name, value]) =>
      (value === time && time !== shownTime && TIME_FIELDS.includes(name)) ||
      (value === level && level !== shownLevel && LEVEL_FIELDS.includes(name)),
  );
  return {
    time: shownTime,
    level: shownLevel,
    message: message?.replace(/\r?\n$/, "") ?? "",
    fields: [...fields, ...reworded],
  };
}

/** Docker's json-file wraps each line of a program, which may be a record itself. */
function unwrapped(record: LogRecord): LogRecord {
  const isWrapper = record.fields.some(([name]) => name === "stream") && !record.level;
  const fields = isWrapper ? fieldsOf(record.message) : undefined;
  const inner = fields && recordFrom(fields);
  if (!inner) return record;
  const outer: Field[] = inner.time && record.time ? [["time", record.time]] : [];
  return {
    ...inner,
    time: inner.time ?? record.time,
    fields: [...inner.fields, ...record.fields, ...outer],
  };
}

/** A line of JSON that has at least two of a time, a level and a message. */
export function recordOf(line: string): LogRecord | undefined {
  const plain = withoutEscapes(line);
  const start = plain.indexOf("{");
  if (start < 0 || start > LONGEST_PREFIX) return undefined;
  const prefix = plain.slice(0, start).trim();
  if (prefix && messageOf(plain.slice(0, start + 1)).trim() !== "{") return undefined;
  const fields = fieldsOf(plain.slice(start));
  const record = fields && recordFrom(fields);
  if (!record) return undefined;
  const whole = unwrapped(record);
  return prefix ? { ...whole, fields: [...whole.fields, ["prefix", prefix]] } : whole;
}
