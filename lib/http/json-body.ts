import type { z } from "zod";
import { MAX_FILES } from "@/lib/pastes/most-files";
import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";
import { encodedSizeOf, readBody } from "./body";
import { collectIfLarge, inTurnIfLarge } from "@/lib/limits/large-work";
import type { Incoming } from "./message";
import { invalidQuoting, validate } from "./validate";

const MAX_VALUES = 6000;

/** Just past the first quote from `start` on that no backslash escapes. */
function endOfString(json: string, start: number): number {
  for (let quote = json.indexOf('"', start); quote >= 0; quote = json.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (json[quote - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return json.length;
}

/** A million empty objects fit in a few megabytes, and would take a gigabyte to parse and refuse. */
function hasTooManyValues(json: string): boolean {
  const marks = /[,[{"]/g;
  let values = 0;
  for (let mark = marks.exec(json); mark && values <= MAX_VALUES; mark = marks.exec(json)) {
    if (mark[0] === '"') marks.lastIndex = endOfString(json, marks.lastIndex);
    values++;
  }
  return values > MAX_VALUES;
}

function parse<Schema extends z.ZodType>(
  bytes: Buffer,
  schema: Schema,
): z.output<Schema> | CreateRefusal {
  try {
    const json = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return hasTooManyValues(json)
      ? invalid(`The JSON has too many values. A paste can have at most ${MAX_FILES} files.`)
      : validate(schema, JSON.parse(json));
  } catch (error) {
    return invalidQuoting(`The body is not JSON in UTF-8: ${(error as Error).message}`);
  }
}

/** A JSON body that fits `schema`, and whose strings may hold up to `maxBytes` of text. */
export async function readJson<Schema extends z.ZodType>(
  request: Incoming,
  schema: Schema,
  maxBytes = 8192,
): Promise<z.output<Schema> | CreateRefusal> {
  const [option] = new URL(request.url).searchParams.keys();
  if (option)
    return invalidQuoting(`Unknown option: ${option}. Here, options go in the JSON body.`);
  const bytes = await readBody(request, { cap: encodedSizeOf(maxBytes), maxBytes });
  if ("refused" in bytes) return bytes;
  // A schema with a default makes the body optional.
  const absent = bytes.length === 0 ? schema.safeParse(undefined) : undefined;
  if (absent?.success) return absent.data;

  await collectIfLarge(bytes.length);
  return inTurnIfLarge(bytes.length, () => parse(bytes, schema));
}
