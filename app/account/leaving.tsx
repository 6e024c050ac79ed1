import type { ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { CURRENT_PASSWORD } from "@/components/account/fields";
import { Panel } from "@/components/account/panel";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import { Download } from "@/components/ui/icons";
import { hasPassword, type Holder } from "@/lib/accounts/passwords";
import { problemOf } from "@/lib/http/problems";
import { exhausted } from "@/lib/limits/limits";
import { leaveAction } from "./actions";
import styles from "./leaving.module.css";
import { WithProof } from "./with-proof";

const OWN_PASSWORD = { ...CURRENT_PASSWORD, name: "current", label: "Your password" };

/** Only a code travels in the address, so that no link can put its own words on the page. */
async function downloadComplaint(code: unknown, userId: string): Promise<string | undefined> {
  if (code === "busy" || code === "unavailable") return problemOf({ refused: code }).detail;
  const limited = code === "limited" && (await exhausted(["exports", userId]));
  return limited ? problemOf(limited).detail : undefined;
}

type Props = {
  holder: Holder;
  /** The code of the refusal that a download has just met. */
  download?: string;
  /** They are back from their provider, to go on with the deletion. */
  deleting: boolean;
};

export async function Leaving({ holder, download, deleting }: Props): Promise<ReactNode> {
  const { id } = holder.member;
  return (
    <Panel
      title="Leaving"
      about="Take all your pastes with you, their revisions and a list of your short links, as one zip."
    >
      <Alert>{await downloadComplaint(download, id)}</Alert>
      <div>
        <ButtonLink href="/api/v1/account/export">
          <Download aria-hidden /> Download everything
        </ButtonLink>
      </div>
      <details className={styles.deletion} open={deleting}>
        <summary>Delete my account</summary>
        <p>
          This deletes your account and all your pastes and short links. They will stop working for
          everyone. It cannot be undone.
        </p>
        {Boolean(holder.member.teamIds?.length) && (
          <p>The pastes that you wrote for a team stay with that team, without your name.</p>
        )}
        <WithProof holder={holder} returnTo="/account?deleting=1#leaving">
          <ActionForm
            action={leaveAction}
            fields={(await hasPassword(id)) ? [OWN_PASSWORD] : []}
            submit="Delete everything for good"
            look="danger"
          />
        </WithProof>
      </details>
    </Panel>
  );
}
