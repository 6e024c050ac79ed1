import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import HomePage from "@/app/page";
import { HiddenPaste, OwnersNotice } from "@/components/abuse/hidden-paste";
import { MissingPaste } from "@/components/abuse/missing-paste";
import { OwnerControls } from "@/components/editor/own-pastes/own-paste-bar";
import { AnyReader } from "@/components/reader/any-reader";
import { Gate } from "@/components/reader/gate";
import { orUnavailable } from "@/lib/http/respond";
import { keyOf } from "@/lib/pastes/key";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { takeHandoff } from "@/lib/web/handoff";
import { linkQueryOf } from "@/lib/web/page-response";
import { openRequested } from "@/lib/web/view/open-request";
import { isPlain } from "@/lib/web/view/paste-page";
import { viewOf } from "@/lib/web/view/page-view";
import { revealAction } from "./actions";
import { appealAction } from "./appeal-action";
import { PlainPaste } from "./plain-paste";

export const metadata: Metadata = FORM_METADATA;

/** A paste's page. In production, a plain paste is usually answered by ./quick before it gets here. */
export default async function PastePage({
  params,
}: {
  params: Promise<{ key: string }>;
}): Promise<ReactNode> {
  const { key } = await params;
  const request = { headers: await headers() };
  const handoff = takeHandoff(request.headers);
  const outcome = handoff?.paste ?? (await orUnavailable(openRequested(request, key)));
  const query = linkQueryOf(request.headers);
  const view = handoff?.view ?? (await viewOf(outcome, { ...request, segment: key, query }));
  if (isPlain(outcome) && !("refused" in view))
    return <PlainPaste paste={view} Reader={AnyReader} />;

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
