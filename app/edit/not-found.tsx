import type { ReactNode } from "react";
import { StrandedEdit } from "@/components/editor/drafts/stranded-edit";
import { DeadEnd } from "@/components/ui/dead-end";
import { SearchX } from "@/components/ui/icons";

export default function NotOwnedPage(): ReactNode {
  return (
    <>
      <StrandedEdit />
      <DeadEnd title="Not found" icon={<SearchX />}>
        You have no such paste. It may have expired or been deleted.
      </DeadEnd>
    </>
  );
}
