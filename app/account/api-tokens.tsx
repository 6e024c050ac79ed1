import type { ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { Panel, PanelRow } from "@/components/account/panel";
import { Time } from "@/components/ui/time/time";
import { type ApiTokenDetails, listApiTokens } from "@/lib/accounts/api-tokens";
import { SCOPE_NAMES } from "@/lib/accounts/scopes";
import { createTokenAction, revokeTokenAction } from "./actions";

const DAYS = { 0: "Never", 7: "In 7 days", 30: "In 30 days", 90: "In 90 days", 365: "In 1 year" };

function describe({ scope, lastUsedAt, expiresAt }: ApiTokenDetails): ReactNode {
  return (
    <>
      {SCOPE_NAMES[scope]}
      {" · "}
      {lastUsedAt ? (
        <>
          Last used <Time at={lastUsedAt} />
        </>
      ) : (
        "Never used"
      )}
      {" · "}
      {expiresAt ? (
        <>
          {expiresAt > new Date() ? "Expires" : "Expired"} <Time at={expiresAt} exact />
        </>
      ) : (
        "Never expires"
      )}
    </>
  );
}

export async function ApiTokens({ userId }: { userId: string }): Promise<ReactNode> {
  const tokens = await listApiTokens(userId);
  return (
    <Panel
      title="API tokens"
      about="A token lets a script act as you. For CI, choose Create only: it cannot read or delete your pastes. In a terminal, offcut login gets one for you."
    >
      <ActionForm
        action={createTokenAction}
        fields={[
          { name: "name", label: "Token name", maxLength: 100, autoComplete: "off" },
          { name: "scope", label: "Scope", options: SCOPE_NAMES },
          { name: "days", label: "Expires", options: DAYS },
        ]}
        submit="Create token"
      />
      {tokens.map((token) => (
        <PanelRow key={token.id} name={token.name} detail={describe(token)}>
          <ActionForm
            action={revokeTokenAction}
            hidden={{ id: token.id }}
            submit="Revoke"
            look="danger"
          />
        </PanelRow>
      ))}
    </Panel>
  );
}
