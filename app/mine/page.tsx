import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DeletionNotices } from "@/components/abuse/deletion-notices";
import { MemberPage } from "@/components/account/member-page";
import { SignedOutCard } from "@/components/account/signed-out-card";
import { OwnPasteList } from "@/components/editor/own-pastes/own-paste-list";
import { ClaimOffer } from "@/components/mine/claim-offer";
import { EmptyList } from "@/components/mine/empty-list";
import { ListForm } from "@/components/mine/list-form";
import { Pager } from "@/components/mine/pager";
import { PasteRow } from "@/components/mine/paste-row";
import { type Search, SearchForm } from "@/components/mine/search-form";
import { SessionEnded } from "@/components/mine/session-ended";
import { Alert } from "@/components/ui/alert";
import { visitTotals } from "@/lib/analytics/stats";
import { listOwnPastes } from "@/lib/pastes/list";
import { readListFilter } from "@/lib/web/api/list-query";
import { signInPath } from "@/lib/web/auth/return-path";
import { currentActor, currentPage, isPostedForm, sessionHasEnded } from "@/lib/web/auth/signed-in";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { changeManyAction, claimAction } from "./actions";

export const metadata: Metadata = { ...FORM_METADATA, title: "My pastes" };

type Props = { searchParams: Promise<Partial<Search> & { cursor?: string }> };

async function guestsPage(): Promise<ReactNode> {
  // Only a member's list has a form.
  if (await isPostedForm()) return <SignedOutCard />;
  return (
    <>
      {(await sessionHasEnded()) && <SessionEnded signIn={signInPath(await currentPage())} />}
      <OwnPasteList />
    </>
  );
}

export default async function MinePage({ searchParams }: Props): Promise<ReactNode> {
  const { member } = await currentActor();
  if (!member) return guestsPage();

  const { q = "", visibility = "", protection = "", cursor } = await searchParams;
  const search = { q, visibility, protection };
  const filter = readListFilter(Object.entries({ ...search, cursor }));
  const { pastes, next } =
    "refused" in filter ? { pastes: [], next: null } : await listOwnPastes(member.id, filter);
  const visitsOf = await visitTotals(pastes);
  const narrowed = Boolean(q || visibility || protection || cursor);

  return (
    <MemberPage member={member} title="My pastes" current="/mine">
      <DeletionNotices ownerId={member.id} />
      <ClaimOffer action={claimAction} />
      {(narrowed || pastes.length > 0) && <SearchForm search={search} />}
      {"refused" in filter && <Alert>{filter.detail}</Alert>}
      <ListForm
        action={changeManyAction}
        empty={pastes.length === 0 && <EmptyList narrowed={narrowed} />}
      >
        {pastes.map((paste) => (
          <PasteRow key={paste.key} paste={paste} visits={visitsOf(paste.key)} />
        ))}
      </ListForm>
      <Pager path="/mine" search={search} onFirstPage={!cursor} next={next} />
    </MemberPage>
  );
}
