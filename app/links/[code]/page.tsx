import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { appealAction } from "@/app/[key]/appeal-action";
import { changeAction } from "@/app/links/actions";
import { offeredIn, withOfferedQuery } from "@/app/links/offered";
import { OwnersNotice } from "@/components/abuse/hidden-paste";
import { MemberPage } from "@/components/account/member-page";
import { ChangeLinkForm } from "@/components/links/change-link-form";
import { expiryInWords } from "@/components/ui/format";
import { findOwnLink } from "@/lib/links/manage";
import { changeLinkPath, pagePath } from "@/lib/pastes/paths";
import { requireMember } from "@/lib/web/auth/signed-in";
import { FORM_METADATA } from "@/lib/web/form-metadata";

export const metadata: Metadata = { ...FORM_METADATA, title: "Change a short link" };

type Props = { params: Promise<{ code: string }>; searchParams: Promise<Record<string, unknown>> };

export default async function ChangeLinkPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { code } = await params;
  const offered = offeredIn(await searchParams);
  const { member } = await requireMember(withOfferedQuery(changeLinkPath(code), offered));
  const link = await findOwnLink(code, member.id);
  if ("refused" in link) notFound();
  return (
    <MemberPage member={member} title={`Change ${pagePath(link.key)}`}>
      {link.hidden && <OwnersNotice pasteKey={link.key} action={appealAction} />}
      <ChangeLinkForm
        action={changeAction}
        code={link.code}
        path={pagePath(link.key)}
        target={link.target}
        offered={offered}
        expiry={expiryInWords(link.expiresAt?.toISOString() ?? null)}
      />
    </MemberPage>
  );
}
