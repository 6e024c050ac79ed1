import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { Button, ButtonLink } from "@/components/ui/button";
import type { Failure } from "@/lib/web/editor/failure";
import styles from "./failure-notice.module.css";

/** With `stop`, nothing has failed yet: the form is still being sent. */
export type Notice = Failure & { stop?: () => void };

type Props = Partial<Notice> & { asMember?: boolean };

/** Why nothing was saved. Signing in opens a new tab, so that the text stays in this one. */
export function FailureNotice({ detail, code, stop, asMember }: Props): ReactNode {
  if (stop) {
    return (
      <div className={styles.slow}>
        <output>{detail}</output>
        <Button type="button" onClick={stop}>
          Stop sending
        </Button>
      </div>
    );
  }
  // What fits a member's limit is too large only once the server takes them for a guest.
  if (asMember && (code === "signed_out" || code === "too_large")) {
    return (
      <>
        <Alert>{`${detail} Your text is still here: sign in, then send it again.`}</Alert>
        <ButtonLink href="/sign-in" target="_blank">
          Sign in in a new tab
        </ButtonLink>
      </>
    );
  }
  return <Alert>{detail}</Alert>;
}
