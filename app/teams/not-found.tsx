import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/dead-end";
import { SearchX } from "@/components/ui/icons";

export default function NoTeamPage(): ReactNode {
  return (
    <DeadEnd title="Not found" icon={<SearchX />}>
      You are in no such team. The site’s admin can add you to one.
    </DeadEnd>
  );
}
