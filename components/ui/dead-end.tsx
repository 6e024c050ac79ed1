import type { ReactNode } from "react";
import { ButtonLink } from "./button";
import { Card } from "./card";

type Props = { title: string; icon?: ReactNode; offer?: ReactNode; children: string };

export function DeadEnd({ title, icon, offer, children }: Props): ReactNode {
  return (
    <Card title={title} icon={icon}>
      <p>{children}</p>
      {offer}
      <ButtonLink href="/">Start a new paste</ButtonLink>
    </Card>
  );
}
