import { unescapeBuffer } from "node:querystring";
import pLimit from "p-limit";
import { bodyReader, ENVELOPE_BYTES } from "@/lib/http/input/body";
import { isMultipart, parseMultipart } from "@/lib/http/input/multipart";
import type { Incoming } from "@/lib/http/message";
import { largestPasteBytes, maxPasteBytes } from "@/lib/pastes/allowance";
import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";
import { inTurn } from "@/lib/platform/in-turn";
import { oncePerProcess } from "@/lib/platform/once-per-process";

/** An empty field is absent. Values are bytes, since a text need not be UTF-8. */
export type Form = Map<string, Buffer>;

type Field = { field: string; bytes: Buffer };

const MAX_FIELDS = 50;
/** How long a sender may keep others waiting without sending anything. */
const SILENCE_MS = 10_000;

const formSizeOf = (maxBytes: number): number => 3 * maxBytes + ENVELOPE_BYTES;

function parseUrlEncoded(body: Buffer): Field[] | CreateRefusal {
  const pairs = body.toString("latin1").split("&", MAX_FIELDS + 1);
  if (pairs.length > MAX_FIELDS) return invalid("too many fields; is the text URL-encoded?");
  return pairs.map((pair) => {
    const [name = ""] = pair.split("=", 1);
    return {
      field: unescapeBuffer(name, true).toString(),
      bytes: unescapeBuffer(pair.slice(name.length + 1), true),
    };
  });
}

async function formOf(
  request: Incoming,
  body: Buffer | CreateRefusal,
  parse: (body: Buffer) => Field[] | CreateRefusal | Promise<Field[] | CreateRefusal>,
): Promise<Form | CreateRefusal> {
  if ("refused" in body) return body;
  const type = request.headers.get("content-type") ?? "";
  const fields = await (isMultipart(type) ? parseMultipart(body, type) : parse(body));
  if ("refused" in fields) return fields;
  return new Map(fields.flatMap(({ field, bytes }) => (bytes.length > 0 ? [[field, bytes]] : [])));
}

/** Bounds the memory that senders who may turn out to be guests can fill. The rest wait. */
const fewAtOnce = oncePerProcess("large-forms", () => pLimit(4));

/** Clients send the user key after the text, so whose limit applies is known only at the end. */
export async function readForm(request: Incoming): Promise<Form | CreateRefusal> {
  const maxBytes = largestPasteBytes();
  const readOn = bodyReader(request, { cap: formSizeOf(maxBytes), maxBytes });
  // Only bytes that have arrived make a form large: what its headers announce takes no turn.
  const small = await readOn({ pauseAfter: formSizeOf(maxPasteBytes({})) });
  if (small) return formOf(request, small, parseUrlEncoded);
  return fewAtOnce(async () =>
    formOf(request, await readOn({ silenceMs: SILENCE_MS }), (body) =>
      inTurn(() => parseUrlEncoded(body)),
    ),
  );
}

export const fieldOf = (form: Form, name: string): string | undefined => form.get(name)?.toString();
