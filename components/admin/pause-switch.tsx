"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useForm } from "@/components/ui/form/use-form";
import styles from "./admin.module.css";
import { type AdminAction, OutcomeView } from "./outcome";

type Props = { paused: boolean; action: AdminAction };

export function PauseSwitch({ paused, action }: Props): ReactNode {
  const { props, state, failure, pending } = useForm(action, {});
  return (
    <>
      <form {...props} className={styles.pause} data-paused={paused}>
        <p aria-live="polite">
          {paused ? "Guests are paused. Members can still paste." : "Guests can paste."}
        </p>
        <Button name="intent" value={paused ? "resume" : "pause"} disabled={pending}>
          {paused ? "Resume" : "Pause guests"}
        </Button>
      </form>
      <OutcomeView state={state} failure={failure} />
    </>
  );
}
