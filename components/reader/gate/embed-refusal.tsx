import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { ExternalLink, Hourglass, Lock, LockKeyhole } from "@/components/ui/icons";
import { pagePath } from "@/lib/pastes/paths";
import type { RefusalView } from "@/lib/web/view/paste-view";
import { FINAL_REFUSALS } from "./final-refusals";

type Props = { refusal: RefusalView; segment: string };

function wordsFor({ refused, gate, detail }: RefusalView): {
  title: string;
  icon: ReactNode;
  detail: string;
} {
  if (refused === "encrypted" || gate?.encrypted)
    return {
      title: "This paste is encrypted",
      icon: <LockKeyhole />,
      detail: "It can be read only on its own page, with the key that came with its link.",
    };
  if (refused === "sign_in_required")
    return {
      title: "For members only",
      icon: <Lock />,
      detail: "Open this paste on its own page, and sign in there.",
    };
  return gate
    ? {
        title: "This paste is protected",
        icon: <Lock />,
        detail: "It can be read only on its own page.",
      }
    : { title: "Try again later", icon: <Hourglass />, detail };
}

/** No form is shown in a frame: the page around it could disguise the form, or imitate it. */
export function EmbedRefusal({ refusal, segment }: Props): ReactNode {
  const end = FINAL_REFUSALS[refusal.refused];
  if (end) {
    return (
      <Card title={end.title} icon={end.icon}>
        <p>{refusal.detail}</p>
      </Card>
    );
  }
  const { title, icon, detail } = wordsFor(refusal);
  return (
    <Card title={title} icon={icon}>
      <p>{detail}</p>
      <ButtonLink href={pagePath(encodeURIComponent(segment))} target="_blank" look="primary">
        <ExternalLink aria-hidden /> Open in a new tab
      </ButtonLink>
    </Card>
  );
}
