import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/dead-end";
import { SearchX } from "@/components/ui/icons";

export default function NoStatsPage(): ReactNode {
  return (
    <DeadEnd title="Not found" icon={<SearchX />}>
      You have no such paste or short link. It may have expired, burned or been deleted.
    </DeadEnd>
  );
}
