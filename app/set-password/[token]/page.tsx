import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { EMAIL, NEW_PASSWORD } from "@/components/account/fields";
import { TermsNotice } from "@/components/account/terms-notice";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { findAccountLink, RESET_EFFECTS } from "@/lib/accounts/links";
import { problemOf } from "@/lib/http/problems";
import { platform } from "@/lib/platform/platform";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { setPasswordAction } from "./actions";

export const metadata: Metadata = { title: "Choose a password", ...FORM_METADATA };

const PURPOSES = {
  firstAdmin: { title: "Become this site's admin", next: "/admin" },
  invitation: { title: "Welcome", next: "/mine" },
  signUp: { title: "Choose your password", next: "/mine" },
  reset: { title: "Choose a new password", next: "/mine" },
};

type Props = { params: Promise<{ token: string }> };

export default async function SetPasswordPage({ params }: Props): Promise<ReactNode> {
  const { token } = await params;
  const link = await findAccountLink(token);
  if (!link) {
    return (
      <Card title="This link no longer works">
        <p>{problemOf({ refused: "dead_link" }).detail}</p>
        <ButtonLink href="/sign-in">Sign in</ButtonLink>
        <ButtonLink href="/reset">Get a new link</ButtonLink>
      </Card>
    );
  }

  const { title, next } = PURPOSES[link.purpose];
  const isInvited = link.purpose === "invitation";
  // A known address is still a field, so that a password manager files the password under it.
  const fields = link.user
    ? [
        { ...EMAIL, defaultValue: link.user.email, readOnly: true },
        { ...NEW_PASSWORD, autoFocus: true },
      ]
    : [{ ...EMAIL, autoFocus: true }, NEW_PASSWORD];
  return (
    <Card title={isInvited ? `${title} to ${platform().settings.SITE_NAME}` : title}>
      {link.purpose === "reset" && <p>{RESET_EFFECTS}</p>}
      <ActionForm
        action={setPasswordAction}
        hidden={{ token, next }}
        fields={fields}
        submit="Save and sign in"
        look="primary"
      />
      {(isInvited || link.purpose === "signUp") && <TermsNotice />}
    </Card>
  );
}
