import { toSeconds, TTL_RULE, TTL_TEXT } from "@/lib/pastes/ttl-text";
import { Failure } from "./failure";

/** `--ttl` as JSON takes it. Null is never. */
export function secondsOfFlag(ttl?: string): number | null | undefined {
  if (ttl === undefined) return undefined;
  if (!TTL_TEXT.test(ttl)) throw new Failure("input", `--ttl ${TTL_RULE}.`);
  const seconds = toSeconds(ttl);
  // JSON would write Infinity as null.
  return seconds && Math.min(seconds, Number.MAX_SAFE_INTEGER);
}
