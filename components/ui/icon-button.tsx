import type { ComponentProps, ReactNode } from "react";
import { Button } from "./button";
import type { IconType } from "./icons";

type Props = { label: string; icon: IconType } & ComponentProps<typeof Button>;

export function IconButton({ label, icon: Icon, ...props }: Props): ReactNode {
  return (
    <Button type="button" look="quiet" aria-label={label} title={label} {...props}>
      <Icon aria-hidden />
    </Button>
  );
}
