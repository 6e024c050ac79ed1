import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ProviderButtons } from "@/app/sign-in/provider-buttons";
import { ActionForm } from "@/components/account/action-form";
import { EMAIL, NEW_PASSWORD } from "@/components/account/fields";
import { ReturnLink } from "@/components/account/return-field";
import { TermsNotice } from "@/components/account/terms-notice";
import { Card } from "@/components/ui/card";
import { canSendMail } from "@/lib/accounts/mail";
import { hasSignUpDomains, isSignUpOpen, signUpDomainsInWords } from "@/lib/accounts/sign-up";
import { passwordsAreOn } from "@/lib/accounts/ways-in";
import { problemOf } from "@/lib/http/problems";
import { outsideProviders } from "@/lib/web/auth/providers";
import { returnPath } from "@/lib/web/auth/return-path";
import { currentActor } from "@/lib/web/auth/signed-in";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { signUpAction, signUpByMailAction } from "./actions";

export const metadata: Metadata = { title: "Create an account", ...FORM_METADATA };

function PasswordSignUp({ next }: { next: string }): ReactNode {
  const address = { ...EMAIL, autoFocus: true };
  if (!hasSignUpDomains()) {
    return (
      <ActionForm
        action={signUpAction}
        hidden={{ next }}
        fields={[address, { ...NEW_PASSWORD, label: "Password" }]}
        submit="Create account"
        look="primary"
      />
    );
  }
  if (canSendMail()) {
    return (
      <ActionForm
        action={signUpByMailAction}
        fields={[address]}
        submit="Send me a link"
        look="primary"
      />
    );
  }
  return (
    <p>
      This site sends no mail to check your address, so you cannot sign up with a password.{" "}
      {outsideProviders().length > 0 ? "Use a provider, or ask" : "Ask"} its admin for an
      invitation.
    </p>
  );
}

type Props = { searchParams: Promise<{ next?: string }> };

export default async function SignUpPage({ searchParams }: Props): Promise<ReactNode> {
  const next = returnPath((await searchParams).next);
  if ((await currentActor()).member) redirect(next);
  return (
    <Card title="Create an account">
      {isSignUpOpen() ? (
        <>
          <p>
            {hasSignUpDomains()
              ? `You need an e-mail address at ${signUpDomainsInWords()}.`
              : "Keep pastes private, edit them, and find them again on any device."}
          </p>
          {passwordsAreOn() && <PasswordSignUp next={next} />}
          <ProviderButtons next={next} />
          <TermsNotice />
        </>
      ) : (
        <p>{problemOf({ refused: "sign_up_closed" }).detail}</p>
      )}
      <p>
        Already a member?{" "}
        <ReturnLink to="/sign-in" path={next}>
          Sign in
        </ReturnLink>
      </p>
    </Card>
  );
}
