import { whyDeleted } from "@/lib/abuse/deletions";
import type { Refusal } from "@/lib/http/problems";
import type { Actor } from "@/lib/pastes/actor";

/** Adds to a "not found" why a moderator deleted the paste, for its author alone. */
export async function explainAbsence(
  refusal: Refusal,
  key: string,
  actor: Actor,
): Promise<Refusal> {
  const deletedFor = refusal.refused === "not_found" && (await whyDeleted(key, actor));
  return deletedFor ? { refused: "not_found", deletedFor } : refusal;
}
