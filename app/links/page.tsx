import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { DeletionNotices } from "@/components/abuse/deletion-notices";
import { MemberPage } from "@/components/account/member-page";
import { LinkList } from "@/components/links/link-list";
import { LinkRow } from "@/components/links/link-row";
import { LinkSearch } from "@/components/links/link-search";
import { NewLinkForm } from "@/components/links/new-link-form";
import { NoLinks } from "@/components/links/no-links";
import { ListStatus } from "@/components/mine/list-status";
import { Pager } from "@/components/mine/pager";
import { viewOf } from "@/components/mine/view";
import { Alert } from "@/components/ui/alert";
import { visitTotals } from "@/lib/analytics/stats";
import { originOf } from "@/lib/http/origin";
import { problemOf } from "@/lib/http/problems";
import { listLinks } from "@/lib/links/manage";
import { cursorText, linksQuery, readListFilter } from "@/lib/web/api/list-query";
import { requireMember } from "@/lib/web/auth/signed-in";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { createAction, deleteAction } from "./actions";
import { offeredIn, withOfferedQuery } from "./offered";

export const metadata: Metadata = { ...FORM_METADATA, title: "Short links" };

type Props = { searchParams: Promise<{ q?: string; cursor?: string; unmatched?: string }> };

export default async function LinksPage({ searchParams }: Props): Promise<ReactNode> {
  const { q, cursor, unmatched, ...query } = await searchParams;
  const view = viewOf(new Map(Object.entries({ q, cursor, unmatched })));
  const offered = offeredIn(query);
  const actor = await requireMember(withOfferedQuery("/links", offered));
  const { member } = actor;
  const origin = originOf(await headers());

  const filter = readListFilter(Object.entries({ q, cursor }), linksQuery);
  const found = "refused" in filter ? filter : await listLinks({ ...actor, origin }, filter);
  const links = "refused" in found ? [] : found.links;
  const progress =
    "refused" in found
      ? undefined
      : {
          count: links.length,
          next: found.next && cursorText(found.next),
          outOfTime: found.outOfTime,
          damaged: found.damaged,
        };
  const visitsOf = await visitTotals(links);
  const narrowed = Boolean(q || cursor);

  return (
    <MemberPage member={member} title="Short links" current="/links">
      <DeletionNotices ownerId={member.id} />
      <NewLinkForm action={createAction} origin={origin} offered={offered} />
      {(narrowed || links.length > 0) && <LinkSearch words={view.q} />}
      {"refused" in found && <Alert>{problemOf(found).detail}</Alert>}
      {narrowed && progress && (
        <ListStatus path="/links" noun="link" view={view} progress={progress} />
      )}
      <LinkList
        action={deleteAction}
        empty={progress && !progress.next && <NoLinks narrowed={narrowed} />}
      >
        {links.map((link) => (
          <LinkRow
            key={link.key}
            link={link}
            origin={origin}
            visits={visitsOf(link.key)}
            query={view.q}
          />
        ))}
      </LinkList>
      <Pager path="/links" view={view} progress={progress} />
    </MemberPage>
  );
}
