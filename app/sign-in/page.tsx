import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { CURRENT_PASSWORD, EMAIL } from "@/components/account/fields";
import { SignedInBeside } from "@/components/account/provider-tab";
import { ReturnLink } from "@/components/account/return-field";
import { TermsNotice } from "@/components/account/terms-notice";
import { Alert } from "@/components/ui/alert";
import { Card } from "@/components/ui/card";
import { hasSignUpDomains, isSignUpOpen, signUpDomainsInWords } from "@/lib/accounts/sign-up";
import { passwordsAreOn } from "@/lib/accounts/ways-in";
import { SIGNED_OUT } from "@/lib/http/signed-out";
import { isSiteClosed } from "@/lib/pastes/closed-site";
import { providerErrorOf } from "@/lib/web/auth/provider-return";
import { returnPath } from "@/lib/web/auth/return-path";
import { currentActor, sessionHasEnded } from "@/lib/web/auth/signed-in";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { signInAction } from "./actions";
import { ProviderButtons } from "./provider-buttons";

export const metadata: Metadata = { title: "Sign in", ...FORM_METADATA };

type Props = {
  searchParams: Promise<Partial<Record<"next" | "error" | "unsaved" | "beside", string>>>;
};

export default async function SignInPage({ searchParams }: Props): Promise<ReactNode> {
  const { error, next: wanted, unsaved, beside } = await searchParams;
  const next = returnPath(wanted);
  if ((await currentActor()).member) {
    if (beside) return <SignedInBeside />;
    redirect(error ? `/account?error=${encodeURIComponent(error)}` : next);
  }
  const ended = (await sessionHasEnded()) && "Your session has ended.";
  const closed = isSiteClosed() && "This site is for its members alone.";
  const why = unsaved ? SIGNED_OUT : ended || closed;
  return (
    <Card title="Sign in">
      {why && <p>{why} Sign in to go on.</p>}
      <Alert>{providerErrorOf(error)}</Alert>
      {passwordsAreOn() && (
        <ActionForm
          action={signInAction}
          hidden={{ next }}
          fields={[{ ...EMAIL, autoFocus: true }, CURRENT_PASSWORD]}
          submit="Sign in"
          look="primary"
        />
      )}
      <ProviderButtons next={next} />
      <TermsNotice />
      {passwordsAreOn() && (
        <p>
          <a href="/reset">Forgot your password?</a>
        </p>
      )}
      {isSignUpOpen() && !passwordsAreOn() && (
        <p>
          New here? Signing in makes your account
          {hasSignUpDomains() && `, if your address is at ${signUpDomainsInWords()}`}.
        </p>
      )}
      {isSignUpOpen() && passwordsAreOn() && (
        <p>
          New here?{" "}
          <ReturnLink to="/sign-up" path={next}>
            Create an account
          </ReturnLink>
        </p>
      )}
    </Card>
  );
}
