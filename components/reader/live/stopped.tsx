import type { ReactNode } from "react";
import { useTabTitle } from "@/components/reader/heading/use-tab-title";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EyeOff, FileX, Lock, SearchX } from "@/components/ui/icons";
import { pagePath } from "@/lib/pastes/paths";

type Words = { title: string; icon: ReactNode; detail: string };

const closed = (detail: string): Words => ({ title: "Protected", icon: <Lock />, detail });

const NEW_PASSWORD = closed("This paste has been given a new password.");

/** The refusals that end the watching. The site does not tell a stranger why a paste is not there. */
const STOPS = {
  not_found: {
    title: "No longer here",
    icon: <SearchX />,
    detail: "This paste has been deleted, has expired, or is now private or for a team.",
  },
  burned: { title: "No longer here", icon: <SearchX />, detail: "This paste has been burned." },
  hidden: {
    title: "Hidden",
    icon: <EyeOff />,
    detail: "This paste has been hidden because it may break the site's rules.",
  },
  damaged: { title: "Damaged", icon: <FileX />, detail: "The site can no longer read this paste." },
  sign_in_required: {
    title: "Signed out",
    icon: <Lock />,
    detail: "You are no longer signed in. Open the link again to sign in and go on watching.",
  },
  password_required: NEW_PASSWORD,
  wrong_password: NEW_PASSWORD,
  reveal_required: closed("This paste now has a limit on readings."),
} satisfies Record<string, Words>;

export type Stop = keyof typeof STOPS;

export const isStop = (code: string | null): code is Stop => Object.hasOwn(STOPS, code ?? "");

type Props = { pasteKey: string; stop: Stop; embedded?: boolean };

/** It takes the place of a paste that its watcher may no longer read. */
export function Stopped({ pasteKey, stop, embedded }: Props): ReactNode {
  const { title, icon, detail } = STOPS[stop];
  useTabTitle(title);
  return (
    <Card title={title} icon={icon}>
      <p role="alert">{detail}</p>
      <ButtonLink href={pagePath(pasteKey)} target={embedded ? "_blank" : "_self"}>
        Open its link again
      </ButtonLink>
    </Card>
  );
}
