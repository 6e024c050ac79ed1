import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DeletionNotices } from "@/components/abuse/deletion-notices";
import { MemberPage } from "@/components/account/member-page";
import { SignedOutCard } from "@/components/account/signed-out-card";
import { OwnPasteList } from "@/components/editor/own-pastes/own-paste-list";
import { ClaimOffer } from "@/components/mine/claim-offer";
import { PasteList } from "@/components/mine/paste-list";
import { SessionEnded } from "@/components/mine/session-ended";
import { filterOf, viewOf } from "@/components/mine/view";
import { facetsOf } from "@/lib/pastes/list";
import { signInPath } from "@/lib/web/auth/return-path";
import { currentActor, currentPage, isPostedForm, sessionHasEnded } from "@/lib/web/auth/signed-in";
import { failureOf } from "@/lib/web/editor/failure";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { listingFor } from "@/lib/web/my-pastes";
import { changeManyAction, claimAction } from "./actions";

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

  const view = viewOf(new Map(Object.entries(await searchParams)));
  const [listing, facets] = await Promise.all([
    listingFor({ ...actor, member }, Object.entries(filterOf(view))),
    facetsOf(member),
  ]);
  const outcome = "refused" in listing ? { failure: failureOf(listing) } : { listing };

  return (
    <MemberPage member={member} title="My pastes" current="/mine" wide>
      <DeletionNotices ownerId={member.id} />
      <ClaimOffer action={claimAction} />
      <PasteList
        served={{ view, ...outcome, resumed: 0 }}
        facets={facets}
        action={changeManyAction}
      />
    </MemberPage>
  );
}
