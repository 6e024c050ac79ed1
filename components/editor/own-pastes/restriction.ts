import { gateWords } from "@/lib/pastes/gate-words";
import type { OwnerView } from "@/lib/web/view/owner-view";

type Restriction = { mark: string; note: string };

function circleOf({ visibility, teamName, gate }: OwnerView): Restriction | undefined {
  if (visibility === "members")
    return { mark: "Members", note: "Only those who are signed in can read it." };
  if (teamName === null) return undefined;
  const deeds = gate.locked || gate.burns ? "read" : "read and edit";
  return { mark: "Team", note: `Only the team “${teamName}” can ${deeds} it.` };
}

/** What other readers meet, in a word or two and in full. Undefined if the link is all they need. */
export function restrictionOf(owned: OwnerView): Restriction | undefined {
  if (owned.hidden || owned.visibility === "private") {
    const mark = owned.hidden ? "Hidden" : "Private";
    return { mark, note: `${mark}: only ${owned.may.move ? "you" : "the team"} can read it.` };
  }
  const circle = circleOf(owned);
  const mark = circle?.mark ?? gateWords(owned.gate, "mark")[0];
  const note = [circle?.note ?? [], gateWords(owned.gate, "toOwner")].flat().join(" ");
  return mark ? { mark, note } : undefined;
}
