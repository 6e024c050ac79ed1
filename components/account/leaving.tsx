import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { leaveAction } from "@/lib/http/auth/leave-action";
import { ActionForm } from "./action-form";
import styles from "./leaving.module.css";
import { Panel } from "./panel";

export function Leaving(): ReactNode {
  return (
    <Panel
      title="Leaving"
      about="Take all your pastes with you, their revisions and a list of your short links, as one zip."
    >
      <div>
        <ButtonLink href="/api/v1/account/export">
          <Download aria-hidden /> Download everything
        </ButtonLink>
      </div>
      <details className={styles.deletion}>
        <summary>Delete my account</summary>
        <p>
          This deletes your account and all your pastes and short links. They will stop working for
          everyone. It cannot be undone.
        </p>
        <ActionForm action={leaveAction} submit="Delete everything for good" look="danger" />
      </details>
    </Panel>
  );
}
