import { tentativeActorOf } from "@/lib/http/caller";
import { type HeaderSource, isForeignSubresource } from "@/lib/http/client";
import type { Actor } from "@/lib/pastes/actor";
import { platform } from "@/lib/platform/platform";

/** An encrypted paste's page is told of it by a refusal, which is the same for everyone. */
const isForEveryone = (outcome: object): boolean =>
  !("refused" in outcome) || outcome.refused === "encrypted";

/**
 * In a far region only home can say what a member may do, but most pastes need no rights. So `read`
 * is first tried with none. Undefined means that the sender must be identified after all.
 */
export async function nearbyFirst<Outcome extends object>(
  headers: HeaderSource,
  read: (actor: Actor) => Promise<Outcome>,
): Promise<Outcome | undefined> {
  if (platform().settings.FAR_REGION === "off" || isForeignSubresource(headers)) return undefined;
  const actor = await tentativeActorOf(headers);
  const outcome = actor && (await read(actor));
  return outcome && isForEveryone(outcome) ? outcome : undefined;
}
