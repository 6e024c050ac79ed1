import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";

export function MembersOnly(): ReactNode {
  return (
    <Card title="Sign in to paste" icon={<Users />}>
      <p>Only members can paste on this site. Links that they share open without an account.</p>
      <ButtonLink look="primary" href="/sign-in?next=/">
        Sign in
      </ButtonLink>
    </Card>
  );
}
