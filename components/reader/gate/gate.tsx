"use client";

import { type ReactNode, useEffect } from "react";
import { PrivatePasteOffer } from "@/components/account/private-paste-offer";
import { loadZip } from "@/components/reader/actions/save-copy";
import { entryState } from "@/components/reader/address/entry-state";
import { AnyReader } from "@/components/reader/any-reader";
import { DeadEnd } from "@/components/ui/dead-end";
import { useForm } from "@/components/ui/form/use-form";
import { TryAgain } from "@/components/ui/try-again";
import { pagePath } from "@/lib/pastes/paths";
import type { Attempt, OutcomeView, PasteView } from "@/lib/web/view/paste-view";
import { FINAL_REFUSALS } from "./final-refusals";
import { GateForm } from "./gate-form";
import { HeldCopy } from "./held-copy";
import { TapShield } from "./tap-shield";

type Props = {
  /** The key, and any extension after it. */
  segment: string;
  /** What the link gave before anything was asked of the reader. */
  arrival: OutcomeView;
  action: (previous: unknown, form: FormData) => Promise<Attempt>;
  /** An empty editor, for a fork of the page's own copy. */
  editor: ReactNode;
  /** Shows what lies behind the gate. */
  show?: (paste: PasteView) => ReactNode;
};

/** Such an answer may be the only copy, so it is kept even if it comes after a second try. */
const holdsText = (tried: Attempt | null): boolean => tried !== null && !("refused" in tried.view);

export function Gate({ segment, arrival, action, editor, show }: Props): ReactNode {
  const form = useForm<Attempt | null>(action, null, holdsText);
  useEffect(() => void loadZip(), []);
  // Seen now, before any link within the page can drop it.
  useEffect(() => void entryState(), []);

  const view = form.state?.view ?? arrival;
  if (!("refused" in view)) {
    return (
      <>
        <HeldCopy editor={editor}>{show ? show(view) : <AnyReader paste={view} />}</HeldCopy>
        {form.state && (
          <>
            {/* Back could not bring the text again, and iOS never asks before leaving. */}
            <base target="_blank" />
            <TapShield when="arriving" />
          </>
        )}
      </>
    );
  }

  const end = FINAL_REFUSALS[view.refused];
  if (end) {
    return (
      <DeadEnd
        title={end.title}
        icon={end.icon}
        offer={view.refused === "not_found" && <PrivatePasteOffer />}
      >{`${view.detail} ${end.advice}`}</DeadEnd>
    );
  }

  const gate = view.gate ?? form.state?.from;
  if (!gate) return <TryAgain href={pagePath(segment)}>{view.detail}</TryAgain>;

  const complaint = form.state && view.refused !== "password_required" ? view.detail : undefined;
  return <GateForm segment={segment} gate={gate} form={form} complaint={complaint} />;
}
