import type { ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { Panel, PanelRow } from "@/components/account/panel";
import { connectedProviders } from "@/lib/accounts/providers";
import { hasWayIn, passwordsAreOn } from "@/lib/accounts/ways-in";
import { outsideProviders } from "@/lib/web/auth/providers";
import { connectAction, disconnectAction } from "./actions";

export async function Providers({ userId }: { userId: string }): Promise<ReactNode> {
  const offered = outsideProviders();
  if (offered.length === 0) return null;
  const connected = await connectedProviders(userId);
  const about = passwordsAreOn()
    ? "Connect one to sign in without a password."
    : "You sign in through those that are connected.";
  return (
    <Panel title="Providers" about={about}>
      {!(await hasWayIn(userId)) && (
        <p>Connect one now, to be sure that you can sign in next time.</p>
      )}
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
