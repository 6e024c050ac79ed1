import type { ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { MemberZone } from "@/components/account/member-zone";
import { Card } from "@/components/ui/card";
import { Time } from "@/components/ui/time/time";
import type { LoginRequest } from "@/lib/accounts/device-login";
import { SCOPE_NAMES, SCOPE_POWERS } from "@/lib/accounts/scopes";
import { answerLoginAction } from "./actions";
import styles from "./approval.module.css";

type Props = { login: LoginRequest; userId: string; email: string };

export function Approval({ login, userId, email }: Props): ReactNode {
  const { userCode, name, scope, createdAt, sameAddress } = login;
  const hidden = { code: userCode, shownTo: userId };
  return (
    <Card title="Approve this login?">
      <div className={styles.code}>{userCode}</div>
      <dl className={styles.facts}>
        <dt>Calls itself</dt>
        <dd>
          <bdi>{name}</bdi>
        </dd>
        <dt>Asked</dt>
        <dd>
          <MemberZone>
            <Time at={createdAt} />
          </MemberZone>
        </dd>
        <dt>From</dt>
        <dd>
          {sameAddress ? (
            "The same network address as this browser"
          ) : (
            <strong>A different network address from this browser</strong>
          )}
        </dd>
        <dt>Account</dt>
        <dd>{email}</dd>
        <dt>Asks for</dt>
        <dd>
          {SCOPE_NAMES[scope]}: it can {SCOPE_POWERS[scope]}
        </dd>
      </dl>
      <div className={styles.warning}>
        Approve only if you started this yourself, and your terminal shows this code.{" "}
        <strong>If someone sent you the link or the code, deny it</strong>: they would get into your
        account.
      </div>
      <ActionForm
        action={answerLoginAction}
        hidden={{ ...hidden, state: "approved" }}
        fields={scope === "all" ? [{ name: "scope", label: "Scope", options: SCOPE_NAMES }] : []}
        submit="Approve"
        look="primary"
      />
      <ActionForm
        action={answerLoginAction}
        hidden={{ ...hidden, state: "denied" }}
        submit="Deny"
      />
    </Card>
  );
}
