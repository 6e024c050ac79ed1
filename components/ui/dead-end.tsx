import type { ReactNode } from "react";
import { ButtonLink } from "./button";
import { Card } from "./card";

export function DeadEnd({ title, children }: { title: string; children: string }): ReactNode {
  return (
    <Card title={title}>
      <p>{children}</p>
      <ButtonLink href="/">Start a new paste</ButtonLink>
    </Card>
  );
}
