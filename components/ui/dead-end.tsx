import type { ReactNode } from "react";
import { ButtonLink } from "./button";
import { Card } from "./card";

type Props = { title: string; icon?: ReactNode; children: string };

export function DeadEnd({ title, icon, children }: Props): ReactNode {
  return (
    <Card title={title} icon={icon}>
      <p>{children}</p>
      <ButtonLink href="/">Start a new paste</ButtonLink>
    </Card>
  );
}
