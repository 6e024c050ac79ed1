import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { PrivatePasteOffer } from "@/components/account/private-paste-offer";
import { IfDraft } from "@/components/editor/drafts/if-draft";
import { Editor } from "@/components/editor/editor";
import { WhyNoPictures } from "@/components/editor/files/picture-rule";
import { offeredExpiries } from "@/components/editor/offered-expiries";
import { PauseNotice } from "@/components/editor/pause-notice";
import { SignerName } from "@/components/editor/signature";
import { DeadEnd } from "@/components/ui/dead-end";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { maxPasteBytes, mayPaste } from "@/lib/pastes/allowance";
import { whyNoEncryption } from "@/lib/pastes/encrypted";
import { keyOf } from "@/lib/pastes/key";
import { whyNoPictures } from "@/lib/pastes/pictures";
import { newTeamPastePath } from "@/lib/teams/paths";
import { isSlug } from "@/lib/text/slug";
import { currentActor, isPostedForm, signInAndReturn } from "@/lib/web/auth/signed-in";
import { audiencesOf } from "@/lib/web/editor/audiences";
import { BLANK_CONTENT, type EditorContent } from "@/lib/web/editor/editor-content";
import { forkOf } from "@/lib/web/editor/fork";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { isSharedId, SHARED_DRAFT, sharedPath } from "@/lib/web/install/paths";
import { openRequested } from "@/lib/web/view/open-request";
import { editorAction } from "./actions";

type Props = {
  searchParams: Promise<Partial<Record<"fork" | "team" | "shared", string | string[]>>>;
};

export async function generateMetadata({ searchParams }: Props): Promise<Metadata> {
  const { fork } = await searchParams;
  return {
    ...FORM_METADATA,
    description: "Paste text, get a link.",
    ...(fork && { robots: { index: false } }),
  };
}

function whyNoFork(refusal: Refusal): string {
  if (refusal.refused === "encrypted")
    return "This paste is encrypted. Open it by its whole link, then choose Fork on its page.";
  return refusal.refused === "password_required" || refusal.refused === "reveal_required"
    ? "This paste is protected. Open it first, then choose Fork on its page."
    : problemOf(refusal).detail;
}

export default async function HomePage({ searchParams }: Props): Promise<ReactNode> {
  const { fork, team, shared } = await searchParams;
  const actor = await currentActor();
  const asMember = actor.member !== undefined;
  const name = actor.member?.name;
  const signed = String(Boolean(name));
  const editor = {
    action: editorAction,
    ownPath: isSharedId(shared) ? sharedPath(shared) : undefined,
    maxBytes: maxPasteBytes(actor),
    mayPaste: mayPaste(actor),
    whyNoEncryption: whyNoEncryption(actor.member),
    expiries: offeredExpiries(actor),
    audiences: await audiencesOf(actor.member),
  };
  const editing = (content: EditorContent, draftName?: string | null): ReactNode => (
    <SignerName value={name}>
      {editor.mayPaste && <PauseNotice actor={actor} />}
      <WhyNoPictures value={whyNoPictures(actor.member)}>
        <Editor {...editor} initial={{ ...content, asMember, signed }} draftName={draftName} />
      </WhyNoPictures>
    </SignerName>
  );
  if (typeof team === "string" && isSlug(team)) {
    if (!asMember && !(await isPostedForm())) signInAndReturn(newTeamPastePath(team));
    // Without the tab's draft, which would bring its own visibility.
    return editing({ ...BLANK_CONTENT, visibility: "team", team }, null);
  }
  if (isSharedId(shared)) return editing(BLANK_CONTENT, SHARED_DRAFT + shared);
  if (!fork || !editor.mayPaste) return editing(BLANK_CONTENT);

  const request = { headers: await headers() };
  const draftName = `fork:${keyOf(String(fork))}`;
  const paste = await orUnavailable(openRequested(request, String(fork)));
  if (!("refused" in paste)) return editing(forkOf(paste), draftName);

  const withoutOriginal = editing({ ...BLANK_CONTENT, forked: true }, draftName);
  // A form posted without scripts still gets its link, or its text back.
  if (request.headers.has("content-type")) return withoutOriginal;
  const deadEnd = (
    <DeadEnd title="Nothing to fork" offer={paste.refused === "not_found" && <PrivatePasteOffer />}>
      {whyNoFork(paste)}
    </DeadEnd>
  );
  return (
    <IfDraft name={draftName} otherwise={deadEnd}>
      {withoutOriginal}
    </IfDraft>
  );
}
