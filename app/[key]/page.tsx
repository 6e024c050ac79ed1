import type { Metadata } from "next";
import { headers } from "next/headers";
import { cache, type ReactNode } from "react";
import HomePage from "@/app/page";
import { HiddenPaste, OwnersNotice } from "@/components/abuse/hidden-paste";
import { MissingPaste } from "@/components/abuse/missing-paste";
import { OwnerControls } from "@/components/editor/own-pastes/own-paste-bar";
import { AnyReader } from "@/components/reader/any-reader";
import { EncryptedPage } from "@/components/reader/encrypted/encrypted-page";
import { Gate } from "@/components/reader/gate/gate";
import { Preview } from "@/components/reader/heading/link-preview";
import { tabTitleOf } from "@/components/reader/heading/titles";
import { withSiteName } from "@/components/ui/frame/site-name";
import { originOf } from "@/lib/http/origin";
import { orUnavailable } from "@/lib/http/respond";
import { keyOf } from "@/lib/pastes/key";
import { platform } from "@/lib/platform/platform";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { takeHandoff } from "@/lib/web/handoff";
import { linkQueryOf } from "@/lib/web/page-response";
import { arriveAtEncrypted, foundEncrypted } from "@/lib/web/view/encrypted-page";
import { openRequested } from "@/lib/web/view/open-request";
import { viewOf } from "@/lib/web/view/page-view";
import { isPlain } from "@/lib/web/view/paste-page";
import { revealAction } from "./actions";
import { appealAction } from "./appeal-action";
import { PlainPaste } from "./plain-paste";

type Props = { params: Promise<{ key: string }> };

const ENCRYPTED_TITLE = "Encrypted paste";

/** Once for the title and the page, since a hand-off can be taken only once. */
const openOnce = cache(async (key: string) => {
  const request = { headers: await headers() };
  const handoff = takeHandoff(request.headers);
  let outcome = handoff?.paste ?? (await orUnavailable(openRequested(request, key)));
  if (foundEncrypted(outcome)) {
    const encrypted =
      handoff?.encrypted ??
      (await orUnavailable(arriveAtEncrypted(outcome, { ...request, segment: key })));
    if (!("refused" in encrypted)) return { outcome, view: encrypted.view, encrypted };
    outcome = encrypted;
  }
  const query = linkQueryOf(request.headers);
  const view = handoff?.view ?? (await viewOf(outcome, { ...request, segment: key, query }));
  return { outcome, view };
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { outcome, view, encrypted } = await openOnce((await params).key);
  if (encrypted) return { ...FORM_METADATA, title: ENCRYPTED_TITLE };
  const isShown = !("refused" in view) && (isPlain(outcome) || view.run);
  const absolute = isShown && withSiteName(tabTitleOf(view), platform().settings.SITE_NAME);
  return { ...FORM_METADATA, ...(absolute && { title: { absolute } }) };
}

/** A paste's page. In production, a plain paste is usually answered by ./quick before it gets here. */
export default async function PastePage({ params }: Props): Promise<ReactNode> {
  const { key } = await params;
  const { outcome, view, encrypted } = await openOnce(key);
  if (isPlain(outcome) && !("refused" in view))
    return <PlainPaste paste={view} brand={platform().branding.brand} Reader={AnyReader} />;

  const appeal = { pasteKey: keyOf(key), action: appealAction };
  const editor = <HomePage searchParams={Promise.resolve({})} />;
  if (encrypted) {
    return (
      <>
        <Preview
          title={ENCRYPTED_TITLE}
          summary="Only its whole link opens it."
          siteName={platform().branding.brand.name}
        />
        {encrypted.hidden && <OwnersNotice {...appeal} />}
        <EncryptedPage
          pasteKey={keyOf(key)}
          segment={key}
          origin={originOf(await headers())}
          arrival={encrypted}
          action={revealAction}
          editor={editor}
        />
      </>
    );
  }
  if ("refused" in outcome && outcome.refused === "hidden") return <HiddenPaste {...appeal} />;
  const missing = "refused" in outcome && outcome.refused === "not_found";
  const gate = (
    <Gate segment={key} arrival={view} action={revealAction} editor={!missing && editor} />
  );
  if (missing) {
    const deletedFor = "deletedFor" in outcome ? String(outcome.deletedFor) : undefined;
    return (
      <MissingPaste pasteKey={keyOf(key)} deletedFor={deletedFor}>
        {gate}
      </MissingPaste>
    );
  }
  return (
    <>
      {!("refused" in outcome) && outcome.hidden && <OwnersNotice {...appeal} />}
      {"refused" in outcome && outcome.refused === "damaged" && (
        <OwnerControls pasteKey={keyOf(key)} />
      )}
      {gate}
    </>
  );
}
