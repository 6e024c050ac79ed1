import { formatDuration } from "@/components/ui/format";
import type { Actor } from "@/lib/pastes/actor";
import { allowedTtl } from "@/lib/pastes/allowance";
import { toSeconds } from "@/lib/pastes/ttl-text";
import { EXPIRIES } from "./expiries";

/** The usual choices up to the longest that the actor may have, which comes last. For the server. */
export function offeredExpiries(actor: Actor): Record<string, string> {
  const longest = allowedTtl(actor, null);
  if (longest === null) return EXPIRIES;
  const within = Object.entries(EXPIRIES).filter(
    ([ttl]) => (toSeconds(ttl) ?? Infinity) <= longest,
  );
  const isUsual = within.some(([ttl]) => toSeconds(ttl) === longest);
  return {
    ...Object.fromEntries(within),
    ...(!isUsual && { [`${longest}s`]: `Keep ${formatDuration(longest)}` }),
  };
}
