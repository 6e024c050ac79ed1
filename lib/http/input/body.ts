import type { Incoming } from "@/lib/http/message";
import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";
import { within } from "@/lib/platform/within";

/** Room for names, options and part headers beside the text. */
export const ENVELOPE_BYTES = 256 * 1024;

/** The most that a body holding `maxBytes` of text can swell to: JSON may spend six on a byte. */
export const encodedSizeOf = (maxBytes: number): number => 6 * maxBytes + ENVELOPE_BYTES;

const CUT_OFF = invalid("The upload was cut off before its end.");

type Limit = { cap: number; maxBytes: number };
type Pace = { pauseAfter?: number; silenceMs?: number };

/** Reads on from where it stopped. Undefined means that it has paused, and there may be more. */
type ReadOn = {
  (pace?: Omit<Pace, "pauseAfter">): Promise<Buffer | CreateRefusal>;
  (pace: Pace): Promise<Buffer | CreateRefusal | undefined>;
};

/** `readBody` in stages. */
export function bodyReader(request: Incoming, { cap, maxBytes }: Limit): ReadOn {
  const tooLarge = { refused: "too_large", maxBytes } as const;
  const announced = Number(request.headers.get("content-length"));
  if (announced > cap) return async () => tooLarge;

  // Read by hand: leaving a `for await` would close the connection before the refusal is sent.
  const reader = request.body?.[Symbol.asyncIterator]();
  const chunks: Uint8Array[] = [];
  let received = 0;
  return (async ({ pauseAfter = Infinity, silenceMs }: Pace = {}) => {
    try {
      while (reader) {
        const next = await (silenceMs ? within(reader.next(), silenceMs) : reader.next());
        if (next.done) break;
        const { value } = next;
        received += value.length;
        if (received > cap) return tooLarge;
        chunks.push(value);
        if (received > pauseAfter) return undefined;
      }
    } catch {
      return CUT_OFF;
    }
    return received < announced ? CUT_OFF : Buffer.concat(chunks.splice(0));
  }) as ReadOn;
}

/**
 * The whole body, unless it passes `cap`: the size that `maxBytes` of text may swell to in its
 * encoding. A body that announces more is refused unread.
 */
export const readBody = (request: Incoming, limit: Limit): Promise<Buffer | CreateRefusal> =>
  bodyReader(request, limit)();
