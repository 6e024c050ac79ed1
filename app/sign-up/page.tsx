import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ProviderButtons } from "@/app/sign-in/provider-buttons";
import { ActionForm } from "@/components/account/action-form";
import { EMAIL, NEW_PASSWORD } from "@/components/account/fields";
import { TermsNotice } from "@/components/account/terms-notice";
import { Card } from "@/components/ui/card";
import { isSignUpOpen } from "@/lib/accounts/sign-up";
import { problemOf } from "@/lib/http/problems";
import { returnPath, signInPath } from "@/lib/web/auth/return-path";
import { currentActor } from "@/lib/web/auth/signed-in";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { signUpAction } from "./actions";

export const metadata: Metadata = { title: "Create an account", ...FORM_METADATA };

type Props = { searchParams: Promise<{ next?: string }> };

export default async function SignUpPage({ searchParams }: Props): Promise<ReactNode> {
  const next = returnPath((await searchParams).next);
  if ((await currentActor()).member) redirect(next);
  return (
    <Card title="Create an account">
      {isSignUpOpen() ? (
        <>
          <p>Keep pastes private, edit them, and find them again on any device.</p>
          <ActionForm
            action={signUpAction}
            hidden={{ next }}
            fields={[
              { ...EMAIL, autoFocus: true },
              { ...NEW_PASSWORD, label: "Password" },
            ]}
            submit="Create account"
            look="primary"
          />
          <ProviderButtons next={next} />
          <TermsNotice />
        </>
      ) : (
        <p>{problemOf({ refused: "sign_up_closed" }).detail}</p>
      )}
      <p>
        Already a member? <a href={signInPath(next)}>Sign in</a>
      </p>
    </Card>
  );
}
