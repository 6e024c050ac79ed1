import { ExternalLink, Hourglass, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { pagePath } from "@/lib/pastes/paths";
import type { RefusalView } from "@/lib/web/view/paste-view";
import { ENDS } from "./ends";

type Props = { refusal: RefusalView; segment: string };

/** No form is shown in a frame: the page around it could disguise the form, or imitate it. */
export function EmbedRefusal({ refusal, segment }: Props): ReactNode {
  const end = ENDS[refusal.refused];
  if (end) {
    return (
      <Card title={end.title} icon={end.icon}>
        <p>{refusal.detail}</p>
      </Card>
    );
  }
  const gated = refusal.gate !== undefined;
  return (
    <Card
      title={gated ? "This paste is protected" : "Try again later"}
      icon={gated ? <Lock /> : <Hourglass />}
    >
      <p>{gated ? "It can be read only on its own page." : refusal.detail}</p>
      <ButtonLink href={pagePath(encodeURIComponent(segment))} target="_blank" look="primary">
        <ExternalLink aria-hidden /> Open in a new tab
      </ButtonLink>
    </Card>
  );
}
