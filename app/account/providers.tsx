import type { ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { Panel, PanelRow } from "@/components/account/panel";
import { connectedProviders } from "@/lib/accounts/providers";
import { outsideProviders } from "@/lib/web/auth/providers";
import { connectAction, disconnectAction } from "./actions";

export async function Providers({ userId }: { userId: string }): Promise<ReactNode> {
  const offered = outsideProviders();
  if (offered.length === 0) return null;
  const connected = await connectedProviders(userId);
  return (
    <Panel title="Providers" about="Connect one to sign in without a password.">
      {offered.map(({ id, name }) => {
        const [detail, submit, action] = connected.includes(id)
          ? ["Connected", "Disconnect", disconnectAction]
          : ["Not connected", "Connect", connectAction];
        return (
          <PanelRow key={id} name={name} detail={detail}>
            <ActionForm key={submit} action={action} hidden={{ provider: id }} submit={submit} />
          </PanelRow>
        );
      })}
    </Panel>
  );
}
