import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";

type Props = { label: string; isSource: boolean; onChoose: (isSource: boolean) => void };

export function SourceSwitch({ label, isSource, onChoose }: Props): ReactNode {
  return (
    <span className="needs-script">
      <Button type="button" look="quiet" aria-pressed={!isSource} onClick={() => onChoose(false)}>
        {label}
      </Button>
      <Button type="button" look="quiet" aria-pressed={isSource} onClick={() => onChoose(true)}>
        Source
      </Button>
    </span>
  );
}
