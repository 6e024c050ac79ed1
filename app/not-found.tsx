import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFoundPage(): ReactNode {
  return (
    <DeadEnd title="Not found" icon={<SearchX />}>
      There is nothing at this address.
    </DeadEnd>
  );
}
