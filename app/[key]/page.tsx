import type { Metadata } from "next";
import { headers } from "next/headers";
import { cache, type ReactNode } from "react";
import HomePage from "@/app/page";
import { HiddenPaste, OwnersNotice } from "@/components/abuse/hidden-paste";
import { MissingPaste } from "@/components/abuse/missing-paste";
import { OwnerControls } from "@/components/editor/own-pastes/own-paste-bar";
import { AnyReader } from "@/components/reader/any-reader";
import { Gate } from "@/components/reader/gate";
import { tabTitleOf } from "@/components/reader/tab-title";
import { withSiteName } from "@/components/ui/frame/site-name";
import { orUnavailable } from "@/lib/http/respond";
import { keyOf } from "@/lib/pastes/key";
import { platform } from "@/lib/platform/platform";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { takeHandoff } from "@/lib/web/handoff";
import { linkQueryOf } from "@/lib/web/page-response";
import { openRequested } from "@/lib/web/view/open-request";
import { isPlain } from "@/lib/web/view/paste-page";
import { viewOf } from "@/lib/web/view/page-view";
import { revealAction } from "./actions";
import { appealAction } from "./appeal-action";
import { PlainPaste } from "./plain-paste";

type Props = { params: Promise<{ key: string }> };

/** Once for the title and the page, since a hand-off can be taken only once. */
const openOnce = cache(async (key: string) => {
  const request = { headers: await headers() };
  const handoff = takeHandoff(request.headers);
  const outcome = handoff?.paste ?? (await orUnavailable(openRequested(request, key)));
  const query = linkQueryOf(request.headers);
  const view = handoff?.view ?? (await viewOf(outcome, { ...request, segment: key, query }));
  return { outcome, view };
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { outcome, view } = await openOnce((await params).key);
  const isShown = !("refused" in view) && (isPlain(outcome) || view.run);
  const absolute = isShown && withSiteName(tabTitleOf(view), platform().settings.SITE_NAME);
  return { ...FORM_METADATA, ...(absolute && { title: { absolute } }) };
}

/** A paste's page. In production, a plain paste is usually answered by ./quick before it gets here. */
export default async function PastePage({ params }: Props): Promise<ReactNode> {
  const { key } = await params;
  const { outcome, view } = await openOnce(key);
  if (isPlain(outcome) && !("refused" in view))
    return <PlainPaste paste={view} brand={platform().branding.brand} Reader={AnyReader} />;

  const appeal = { pasteKey: keyOf(key), action: appealAction };
  if ("refused" in outcome && outcome.refused === "hidden") return <HiddenPaste {...appeal} />;
  const missing = "refused" in outcome && outcome.refused === "not_found";
  const gate = (
    <Gate
      segment={key}
      arrival={view}
      action={revealAction}
      editor={!missing && <HomePage searchParams={Promise.resolve({})} />}
    />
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
