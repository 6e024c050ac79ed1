import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { SearchX } from "@/components/ui/icons";

export default function NotOwnLinkPage(): ReactNode {
  return (
    <Card title="Not found" icon={<SearchX />}>
      <p>You have no such short link. It may have expired or been deleted.</p>
      <ButtonLink href="/links">Show my links</ButtonLink>
    </Card>
  );
}
