import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DeletionNotices } from "@/components/abuse/deletion-notices";
import { MemberPage } from "@/components/account/member-page";
import { SignedOutCard } from "@/components/account/signed-out-card";
import { OwnPasteList } from "@/components/editor/own-pastes/own-paste-list";
import { ClaimOffer } from "@/components/mine/claim-offer";
import { SessionEnded } from "@/components/mine/session-ended";
import { signInPath } from "@/lib/web/auth/return-path";
import { currentActor, currentPage, isPostedForm, sessionHasEnded } from "@/lib/web/auth/signed-in";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { claimAction } from "./actions";
import { ServedList } from "./served-list";

export const metadata: Metadata = { ...FORM_METADATA, title: "My pastes" };

type Props = { searchParams: Promise<Record<string, unknown>> };

async function guestsPage(): Promise<ReactNode> {
  // Only a member's list is ever posted.
  if (await isPostedForm()) return <SignedOutCard />;
  return (
    <>
      {(await sessionHasEnded()) && <SessionEnded signIn={signInPath(await currentPage())} />}
      <OwnPasteList />
    </>
  );
}

export default async function MinePage({ searchParams }: Props): Promise<ReactNode> {
  const { member, ...actor } = await currentActor();
  if (!member) return guestsPage();

  return (
    <MemberPage member={member} title="My pastes" current="/mine" wide>
      <DeletionNotices ownerId={member.id} />
      <ClaimOffer action={claimAction} />
      <ServedList actor={{ ...actor, member }} query={await searchParams} />
    </MemberPage>
  );
}
