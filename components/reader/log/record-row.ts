import { NO_PEN, type Pen } from "@/components/reader/text/pen";
import type { Row, Run } from "@/components/reader/text/rows";
import { recordOf } from "@/lib/text/logs/record";

const QUIET: Pen = { ink: "grey" };
const LEVEL: Pen = { bold: true };
const NAME: Pen = { ink: "blue" };

/** That of DEBUG and ERROR. */
const LEVEL_WIDTH = 5;

/** A line of JSON as its time, level and message, with its other fields on the lines below. */
export function recordRow(row: Row): Row {
  const record = recordOf(row.text);
  if (!record) return row;
  const { time, level, message, fields } = record;
  let text = "";
  const runs: Run[] = [];
  function add(part: string, pen: Pen): void {
    text += part;
    runs.push({ end: text.length, pen });
  }

  if (time) add(`${time} `, QUIET);
  if (level) add(`${level.toUpperCase().padEnd(LEVEL_WIDTH)} `, LEVEL);
  add(message, NO_PEN);
  for (const [name, value] of fields) {
    add(`\n${name}: `, NAME);
    add(value, NO_PEN);
  }
  const more = text.includes("\n") ? { fields: fields.length } : undefined;
  return { line: row.line, text: row.text.endsWith("\n") ? `${text}\n` : text, runs, more };
}
