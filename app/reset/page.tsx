import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/account/action-form";
import { EMAIL } from "@/components/account/fields";
import { Card } from "@/components/ui/card";
import { canSendMail } from "@/lib/accounts/mail";
import { passwordsAreOn } from "@/lib/accounts/ways-in";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { resetAction } from "./actions";

export const metadata: Metadata = { title: "Reset your password", ...FORM_METADATA };

export default function ResetPage(): ReactNode {
  if (!passwordsAreOn()) redirect("/sign-in");
  return (
    <Card title="Reset your password">
      {canSendMail() ? (
        <ActionForm
          action={resetAction}
          fields={[{ ...EMAIL, autoFocus: true }]}
          submit="Send me a link"
          look="primary"
        />
      ) : (
        <p>This site sends no mail. Ask its admin for a link to choose a new password.</p>
      )}
      <p>
        <a href="/sign-in">Back to sign in</a>
      </p>
    </Card>
  );
}
