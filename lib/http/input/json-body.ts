import type { z } from "zod";
import type { Incoming } from "@/lib/http/message";
import { MAX_FILES } from "@/lib/pastes/draft";
import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";
import { inTurn } from "@/lib/platform/in-turn";
import { encodedSizeOf, readBody } from "./body";
import { invalidQuoting, validate } from "./validate";

const MAX_VALUES = 2000;
const QUICK_BYTES = 1024 * 1024;

/** A million empty objects fit in a few megabytes, and would take a gigabyte to parse and refuse. */
function hasTooManyValues(json: string): boolean {
  let values = 0;
  let quoted = false;
  for (let index = 0; index < json.length && values <= MAX_VALUES; index++) {
    const character = json[index];
    if (character === "\\") index++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && (character === "," || character === "[" || character === "{")) values++;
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

  return bytes.length > QUICK_BYTES ? inTurn(() => parse(bytes, schema)) : parse(bytes, schema);
}
