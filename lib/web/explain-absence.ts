import { whyDeleted } from "@/lib/abuse/deletions";
import type { Refusal } from "@/lib/http/problems";
import type { Actor } from "@/lib/pastes/actor";
import { needsSignIn } from "@/lib/pastes/closed-site";

/** Adds to a "not found" why a moderator deleted the paste, for its author alone. */
export async function explainAbsence(
  refusal: Refusal,
  key: string,
  actor: Actor,
): Promise<Refusal> {
  const triedToken = needsSignIn(refusal) && Boolean(actor.deleteToken);
  const mayBeGone = triedToken || refusal.refused === "not_found";
  const deletedFor = mayBeGone && (await whyDeleted(key, actor));
  if (deletedFor) return { refused: "not_found", deletedFor };
  return triedToken ? { refused: "sign_in_required", triedToken } : refusal;
}
