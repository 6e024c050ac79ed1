import type { PasteDetails } from "@/lib/pastes/details";

/** What a paste's page tells its owner, who meets none of the gates that others do. */
export type OwnerView = Pick<PasteDetails, "gate" | "visibility" | "hidden" | "listed">;

export function ownerViewOf({ gate, visibility, hidden, listed }: PasteDetails): OwnerView {
  return { gate, visibility, hidden, listed };
}
