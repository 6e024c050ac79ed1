import { unescapeBuffer } from "node:querystring";
import { ENVELOPE_BYTES, readBody } from "@/lib/http/body";
import { inTurnIfLarge } from "@/lib/limits/large-work";
import type { Incoming } from "@/lib/http/message";
import { isMultipart, parseMultipart, type Part } from "@/lib/http/multipart";
import { largestPasteBytes } from "@/lib/pastes/allowance";
import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";

/** An empty field is absent. Values are bytes, since a text need not be UTF-8. */
export type Form = Map<string, Part>;

const MAX_FIELDS = 50;
const PIECE_LENGTH = 1_000_000;

const formSizeOf = (maxBytes: number): number => 3 * maxBytes + ENVELOPE_BYTES;

/** A piece at a time, since anyone may send a form of the largest size. */
async function decode(text: string, formBytes: number): Promise<Buffer> {
  const pieces: Buffer[] = [];
  for (let rest = text; rest;) {
    const piece =
      rest.length > PIECE_LENGTH ? rest.slice(0, PIECE_LENGTH).replace(/%.?$/s, "") : rest;
    pieces.push(await inTurnIfLarge(formBytes, () => unescapeBuffer(piece, true)));
    rest = rest.slice(piece.length);
  }
  return Buffer.concat(pieces);
}

async function parseUrlEncoded(body: Buffer, contentType: string): Promise<Part[] | CreateRefusal> {
  const pairs = body.toString("latin1").split("&", MAX_FIELDS + 1);
  if (pairs.length > MAX_FIELDS) return invalid("too many fields; is the text URL-encoded?");
  const fields: Part[] = [];
  for (const pair of pairs) {
    const [name = ""] = pair.split("=", 1);
    fields.push({
      field: String(await decode(name, body.length)),
      contentType,
      bytes: await decode(pair.slice(name.length + 1), body.length),
    });
  }
  return fields;
}

/** Clients send the user key after the text, so whose limit applies is known only at the end. */
export async function readForm(request: Incoming): Promise<Form | CreateRefusal> {
  const maxBytes = largestPasteBytes();
  const body = await readBody(request, { cap: formSizeOf(maxBytes), maxBytes });
  if ("refused" in body) return body;
  const type = request.headers.get("content-type") ?? "";
  const fields = await (isMultipart(type)
    ? parseMultipart(body, type)
    : parseUrlEncoded(body, type));
  if ("refused" in fields) return fields;
  return new Map(fields.filter(({ bytes }) => bytes.length > 0).map((part) => [part.field, part]));
}

export const fieldOf = (form: Form, name: string): string | undefined =>
  form.get(name)?.bytes.toString();
