import type { OwnDetails } from "@/lib/pastes/details";

/** What a paste's page tells its owner or its team, who meet none of the gates that others do. */
export type OwnerView = Pick<
  OwnDetails,
  "gate" | "visibility" | "teamName" | "hidden" | "isPublic" | "may"
>;

export function ownerViewOf({
  gate,
  visibility,
  teamName,
  hidden,
  isPublic,
  may,
}: OwnDetails): OwnerView {
  return { gate, visibility, teamName, hidden, isPublic, may };
}
