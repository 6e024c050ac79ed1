import type { ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { Panel, PanelRow } from "@/components/account/panel";
import { Time } from "@/components/ui/time/time";
import { listSessions } from "@/lib/accounts/sessions";
import { revokeSessionAction } from "./actions";

type Props = { userId: string; sessionToken: string };

export async function Sessions({ userId, sessionToken }: Props): Promise<ReactNode> {
  const sessions = await listSessions(userId, sessionToken);
  return (
    <Panel title="Sessions" about="The browsers in which you are signed in.">
      {sessions.map(({ id, device, lastUsedAt, current }) => (
        <PanelRow
          key={id}
          name={device}
          detail={
            current ? (
              "This browser"
            ) : (
              <>
                Last used <Time at={lastUsedAt} />
              </>
            )
          }
        >
          {!current && (
            <ActionForm
              action={revokeSessionAction}
              hidden={{ id }}
              submit="Revoke"
              look="danger"
            />
          )}
        </PanelRow>
      ))}
    </Panel>
  );
}
