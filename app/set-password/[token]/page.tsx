import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ProviderButtons } from "@/app/sign-in/provider-buttons";
import { ActionForm } from "@/components/account/action-form";
import { EMAIL, NEW_PASSWORD } from "@/components/account/fields";
import { TermsNotice } from "@/components/account/terms-notice";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { findAccountLink, type LINK_HOURS, resetEffects } from "@/lib/accounts/links";
import { passwordsAreOn } from "@/lib/accounts/ways-in";
import { problemOf } from "@/lib/http/problems";
import { platform } from "@/lib/platform/platform";
import { outsideProviders } from "@/lib/web/auth/providers";
import { currentActor } from "@/lib/web/auth/signed-in";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { enterAction, setPasswordAction } from "./actions";

export const generateMetadata = (): Metadata => ({
  title: passwordsAreOn() ? "Choose a password" : "Sign in",
  ...FORM_METADATA,
});

const titles = (): Record<keyof typeof LINK_HOURS, string> => ({
  firstAdmin: "Become this site's admin",
  invitation: `Welcome to ${platform().settings.SITE_NAME}`,
  signUp: "Choose your password",
  reset: passwordsAreOn() ? "Choose a new password" : "Get back into your account",
});

function DeadLink(): ReactNode {
  return (
    <Card title="This link no longer works">
      <p>{problemOf({ refused: "dead_link" }).detail}</p>
      <ButtonLink href="/sign-in">Sign in</ButtonLink>
      {passwordsAreOn() && <ButtonLink href="/reset">Get a new link</ButtonLink>}
    </Card>
  );
}

async function AcceptThroughProvider({ email }: { email: string | null }): Promise<ReactNode> {
  if (outsideProviders().length === 0) return null;
  // The provider would be connected to the account that is signed in.
  const { member } = await currentActor();
  return (
    <>
      <p>
        {passwordsAreOn() ? "Or sign in" : "To accept the invitation, sign in"} as{" "}
        <strong>{email}</strong>.
      </p>
      {member ? (
        <p>
          You are signed in as {member.email}. <a href="/account">Sign out</a> first, then open this
          link again.
        </p>
      ) : (
        <ProviderButtons next="/mine" />
      )}
    </>
  );
}

type Props = { params: Promise<{ token: string }> };

export default async function AccountLinkPage({ params }: Props): Promise<ReactNode> {
  const { token } = await params;
  const link = await findAccountLink(token);
  if (!link) return <DeadLink />;

  const { purpose, email } = link;
  // A known address is still a field, so that a password manager files the password under it.
  const address = email
    ? { ...EMAIL, defaultValue: email, readOnly: true }
    : { ...EMAIL, autoFocus: true };
  return (
    <Card title={titles()[purpose]}>
      {purpose === "reset" && <p>{resetEffects()}</p>}
      {passwordsAreOn() && (
        <ActionForm
          action={setPasswordAction}
          hidden={{ token, next: purpose === "firstAdmin" ? "/admin" : "/mine" }}
          fields={[address, { ...NEW_PASSWORD, autoFocus: Boolean(email) }]}
          submit="Save and sign in"
          look="primary"
        />
      )}
      {!passwordsAreOn() && purpose !== "invitation" && (
        <>
          {!email && <p>Give the address that your sign-in provider knows you by.</p>}
          <ActionForm
            action={enterAction}
            hidden={{ token, next: "/account#providers" }}
            fields={[address]}
            submit="Sign in"
            look="primary"
          />
        </>
      )}
      {purpose === "invitation" && <AcceptThroughProvider email={email} />}
      {(purpose === "invitation" || purpose === "signUp") && <TermsNotice />}
    </Card>
  );
}
