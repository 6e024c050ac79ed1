import type { ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { CURRENT_PASSWORD, NEW_PASSWORD } from "@/components/account/fields";
import { Panel } from "@/components/account/panel";
import { hasPassword, type Holder } from "@/lib/accounts/passwords";
import { passwordsAreOn } from "@/lib/accounts/ways-in";
import { changePasswordAction } from "./actions";
import { WithProof } from "./with-proof";

const OLD_PASSWORD = { ...CURRENT_PASSWORD, name: "current", label: "Current password" };

export async function Password({ holder }: { holder: Holder }): Promise<ReactNode> {
  if (!passwordsAreOn()) return null;
  const isSet = await hasPassword(holder.member.id);
  return (
    <Panel title="Password" about="A new password signs out your other sessions.">
      <WithProof holder={holder} returnTo="/account#password">
        <ActionForm
          action={changePasswordAction}
          fields={isSet ? [OLD_PASSWORD, NEW_PASSWORD] : [NEW_PASSWORD]}
          submit={isSet ? "Change password" : "Set password"}
        />
      </WithProof>
    </Panel>
  );
}
