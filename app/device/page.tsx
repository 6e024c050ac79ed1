import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { InputField } from "@/components/ui/form/field";
import { inspectLogin, type LoginRequest } from "@/lib/accounts/device-login";
import { SCOPE_NAMES } from "@/lib/accounts/scopes";
import { problemOf } from "@/lib/http/problems";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { Approval } from "./approval";
import { requireApprover } from "./approver";

export const metadata: Metadata = { title: "Approve a login", ...FORM_METADATA };

function CodeForm({ typed, error }: { typed?: string; error?: string }): ReactNode {
  return (
    <Card title="Approve a login">
      <p>Type the code that offcut login shows in your terminal.</p>
      <form action="/device">
        <InputField
          name="code"
          label="Code"
          defaultValue={typed}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          required
          autoFocus
        />
        <Alert>{error}</Alert>
        <Button look="primary">Continue</Button>
      </form>
    </Card>
  );
}

function Answered({ state, scope }: LoginRequest): ReactNode {
  return state === "denied" ? (
    <Card title="Login denied">
      <p>Whoever asked was given nothing. You can close this page.</p>
    </Card>
  ) : (
    <Card title="Login approved">
      <p>
        Go back to your terminal. Its token has the scope &ldquo;{SCOPE_NAMES[scope]}&rdquo;, and
        you can revoke it at any time.
      </p>
      <ButtonLink href="/account#api-tokens">See your tokens</ButtonLink>
    </Card>
  );
}

type Props = { searchParams: Promise<{ code?: string | string[] }> };

export default async function DevicePage({ searchParams }: Props): Promise<ReactNode> {
  const approver = await requireApprover();
  const [typed] = [(await searchParams).code].flat();
  if (!typed) return <CodeForm />;
  const login = await inspectLogin(typed, approver);
  if ("refused" in login) return <CodeForm typed={typed} error={problemOf(login).detail} />;
  return login.state === "waiting" ? (
    <Approval login={login} userId={approver.userId} email={approver.email} />
  ) : (
    <Answered {...login} />
  );
}
