import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import styles from "./admin.module.css";

export type Outcome = {
  error?: string;
  notice?: string;
  /** For the admin to pass on. */
  link?: string;
  /** What to put back in a refused form, where there are no scripts to keep it. */
  typed?: Record<string, string>;
};

export type AdminAction = (previous: Outcome, data: FormData) => Promise<Outcome>;

export function OutcomeView({ state, failure }: { state: Outcome; failure?: string }): ReactNode {
  const error = failure ?? state.error;
  if (error) return <Alert>{error}</Alert>;
  if (!state.notice) return null;
  return (
    <output className={styles.notice}>
      {state.notice}
      {state.link && (
        <input
          aria-label="Link"
          readOnly
          value={state.link}
          onFocus={({ target }) => target.select()}
        />
      )}
    </output>
  );
}
