import { gateWords } from "@/lib/pastes/gate-words";
import type { OwnerView } from "@/lib/web/view/owner-view";

/** What other readers meet, in a word or two and in full. Undefined if the link is all they need. */
export function restrictionOf(owned: OwnerView): { mark: string; note: string } | undefined {
  if (owned.hidden || owned.visibility === "private") {
    const mark = owned.hidden ? "Hidden" : "Private";
    return { mark, note: `${mark}: only you can read it.` };
  }
  const [mark] = gateWords(owned.gate, "mark");
  return mark ? { mark, note: gateWords(owned.gate, "toOwner").join(" ") } : undefined;
}
