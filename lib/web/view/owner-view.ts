import type { PasteDetails } from "@/lib/pastes/details";

/** What a paste's page tells its owner, who meets none of the gates that others do. */
export type OwnerView = {
  isPrivate: boolean;
  locked: boolean;
  burns: boolean;
  hidden: boolean;
  listed: boolean;
};

export const ownerViewOf = (paste: PasteDetails): OwnerView => ({
  isPrivate: paste.visibility === "private",
  listed: paste.listed,
  locked: paste.hasPassword,
  burns: paste.burnAfterReading,
  hidden: paste.hidden,
});
