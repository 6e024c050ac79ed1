import { z } from "zod";
import type { Invalid } from "@/lib/pastes/refusal";
import type { HeaderSource } from "./client";
import { validate } from "./validate";

const NAME = "Idempotency-Key";

export const idempotencyHeader = z.object({
  [NAME]: z
    .string()
    .min(20, "must have 20 characters or more, and be random")
    .max(255)
    .optional()
    .describe("A random value. A repeat within a day gets the first answer, and makes nothing"),
});

type Keyed = { idempotencyKey?: string };

export function checkIdempotencyKey(key: unknown): Keyed | Invalid {
  if (key === undefined) return {};
  const given = validate(idempotencyHeader, { [NAME]: key });
  return "refused" in given ? given : { idempotencyKey: given[NAME] };
}

/** The IETF's draft puts the value in quotes, and most senders leave them out. */
export const readIdempotencyKey = (headers: HeaderSource): Keyed | Invalid =>
  checkIdempotencyKey(headers.get("idempotency-key")?.replace(/^"(.*)"$/, "$1"));
