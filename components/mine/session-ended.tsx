import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import styles from "./mine.module.css";

/** Without it, a guest's empty list would look as if the account's pastes were gone. */
export function SessionEnded({ signIn }: { signIn: string }): ReactNode {
  return (
    <div className={`${styles.offer} ${styles.ended}`}>
      <p role="alert">Your session has ended, so the pastes in your account are not listed.</p>
      <ButtonLink href={signIn} look="primary">
        Sign in and come back
      </ButtonLink>
    </div>
  );
}
