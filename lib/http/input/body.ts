import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";

/** Room for names, options and part headers beside the text. */
export const ENVELOPE_BYTES = 256 * 1024;

/** The most that a body holding `maxBytes` of text can swell to: JSON may spend six on a byte. */
export const encodedSizeOf = (maxBytes: number): number => 6 * maxBytes + ENVELOPE_BYTES;

const CUT_OFF = invalid("The upload was cut off before its end.");

/**
 * The whole body, unless it passes `cap`: the size that `maxBytes` of text may swell to in its
 * encoding. A body that announces more is refused unread.
 */
export async function readBody(
  request: Request,
  { cap, maxBytes }: { cap: number; maxBytes: number },
): Promise<Buffer | CreateRefusal> {
  const tooLarge = { refused: "too_large", maxBytes } as const;
  const announced = Number(request.headers.get("content-length"));
  if (announced > cap) return tooLarge;

  // Read by hand: leaving a `for await` would close the connection before the refusal is sent.
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let received = 0;
  try {
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      received += next.value.length;
      if (received > cap) return tooLarge;
      chunks.push(next.value);
    }
  } catch {
    return CUT_OFF;
  }
  return received < announced ? CUT_OFF : Buffer.concat(chunks);
}
