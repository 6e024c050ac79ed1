import type { Metadata } from "next";
import type { ReactNode } from "react";
import { allowanceInWords } from "@/components/account/limit-words";
import { MemberPage } from "@/components/account/member-page";
import { Alert } from "@/components/ui/alert";
import { providerErrorOf } from "@/lib/web/auth/provider-return";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { ApiTokens } from "./api-tokens";
import { requireHolder } from "./holder";
import { Leaving } from "./leaving";
import { Name } from "./name";
import { Password } from "./password";
import { Providers } from "./providers";
import { Sessions } from "./sessions";

export const metadata: Metadata = { title: "Account", ...FORM_METADATA };

type Props = { searchParams: Promise<{ error?: string; download?: string; deleting?: string }> };

export default async function AccountPage({ searchParams }: Props): Promise<ReactNode> {
  const holder = await requireHolder();
  const { member, sessionToken } = holder;
  const { error, download, deleting } = await searchParams;
  return (
    <MemberPage member={member} title="Account" current="/account">
      <p>
        Signed in as <strong>{member.email}</strong>. You can {allowanceInWords(member)}.
      </p>
      <Alert>{providerErrorOf(error)}</Alert>
      <Name userId={member.id} />
      <ApiTokens userId={member.id} />
      <Sessions userId={member.id} sessionToken={sessionToken} />
      <Password holder={holder} />
      <Providers userId={member.id} />
      <Leaving holder={holder} download={download} deleting={Boolean(deleting)} />
    </MemberPage>
  );
}
