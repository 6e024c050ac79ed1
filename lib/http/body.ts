import { promisify } from "node:util";
import { unzip } from "node:zlib";
import { ORDINARY_BYTES, UNRESERVED_BYTES } from "@/lib/limits/in-flight";
import { collectIfLarge } from "@/lib/limits/large-work";
import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";
import { inFlightOf } from "./in-flight";
import type { Incoming } from "./message";

/** Room for names, options and part headers beside the text. */
export const ENVELOPE_BYTES = 256 * 1024;

/** The most that a body holding `maxBytes` of text can swell to: JSON may spend six on a byte. */
export const encodedSizeOf = (maxBytes: number): number => 6 * maxBytes + ENVELOPE_BYTES;

const CUT_OFF = invalid("The upload was cut off before its end.");

/** `cap` is the size that `maxBytes` of text may swell to in the body's encoding. */
type Limit = { cap: number; maxBytes: number };

type Body = Promise<Buffer | CreateRefusal>;

const tooLarge = ({ maxBytes }: Limit): CreateRefusal => ({ refused: "too_large", maxBytes });

/** A body is given room in these steps, so that a small one takes little. */
const stepsUpTo = (cap: number): number[] => [
  ...[UNRESERVED_BYTES, ORDINARY_BYTES].filter((step) => step < cap),
  cap,
];

async function receive(request: Incoming, limit: Limit): Body {
  const announced = Number(request.headers.get("content-length"));
  if (announced > limit.cap) return tooLarge(limit);

  // Read by hand: leaving a `for await` would close the connection before the refusal is sent.
  const reader = request.body?.[Symbol.asyncIterator]();
  let body = Buffer.alloc(0);
  let piece: Uint8Array = body;
  let received = 0;
  // In steps even if the size is announced, or a header alone could force a collection.
  for (const room of stepsUpTo(announced || limit.cap)) {
    const busy = await inFlightOf(request.headers)?.holdBody(announced || room);
    if (busy) return busy;
    await collectIfLarge(room);
    // Pieces that were kept until the end would double the memory, and outlive quick collections.
    const earlier = body.subarray(0, received);
    body = Buffer.allocUnsafe(room);
    body.set(earlier);
    while (received + piece.length <= room) {
      body.set(piece, received);
      received += piece.length;
      const next = await reader?.next().catch(() => null);
      if (next === null) return CUT_OFF;
      if (!next || next.done) return received < announced ? CUT_OFF : body.subarray(0, received);
      piece = next.value;
    }
  }
  return tooLarge(limit);
}

/** Unpacks gzip or deflate, and stops as soon as that passes the limit. */
export async function unpack(request: Incoming, packed: Buffer, limit: Limit): Body {
  for (const room of stepsUpTo(limit.cap)) {
    // As text: a body that was let in at its packed size would be given more without waiting.
    const busy = await inFlightOf(request.headers)?.hold(room);
    if (busy) return busy;
    try {
      return await promisify(unzip)(packed, { maxOutputLength: room });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_BUFFER_TOO_LARGE")
        return invalid("The gzip or deflate body is damaged, cut off or not compressed.");
    }
  }
  return tooLarge(limit);
}

/** The whole body, unpacked, unless it passes the limit. One that announces more is refused unread. */
export async function readBody(request: Incoming, limit: Limit): Body {
  const encoding = request.headers.get("content-encoding")?.toLowerCase() || "identity";
  if (encoding === "identity") return receive(request, limit);
  if (!["gzip", "x-gzip", "deflate"].includes(encoding)) return { refused: "unknown_encoding" };
  const packed = await receive(request, limit);
  return "refused" in packed ? packed : unpack(request, packed, limit);
}
