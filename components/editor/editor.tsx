"use client";

import { Users } from "lucide-react";
import { type ReactNode, useActionState, useLayoutEffect, useRef, useState } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DeadEnd } from "@/components/ui/dead-end";
import { pagePath } from "@/lib/pastes/paths";
import type { Audiences } from "@/lib/web/editor/audiences";
import { type EditorContent, protectionOfForm } from "@/lib/web/editor/editor-content";
import { Created } from "./created";
import { rememberChoices } from "./drafts/last-choices";
import { UnansweredPastes } from "./earlier-pastes";
import { type CreatedState, type EditorState, newFormKey } from "./editor-state";
import { contentOfFork } from "./files/files";
import { takeFork } from "./fork-handoff";
import { leaveFor } from "./leave-for";
import { noteArrival, rememberPaste } from "./own-pastes/own-pastes";
import { PasteForm } from "./paste-form";
import { createAndCopy } from "./sending/create-paste";
import type { Submit } from "./sending/use-submit";

type Props = {
  action: (state: EditorState, form: FormData) => Promise<EditorState>;
  initial: EditorContent;
  /** Null keeps the draft out of the browser's storage. */
  draftName?: string | null;
  maxBytes: number;
  mayPaste: boolean;
  expiries: Record<string, string>;
  audiences: Audiences;
};

function MembersOnly(): ReactNode {
  return (
    <Card title="Sign in to paste" icon={<Users />}>
      <p>Only members can paste on this site.</p>
      <ButtonLink look="primary" href="/sign-in?next=/">
        Sign in
      </ButtonLink>
    </Card>
  );
}

function goToPaste({ paste, copied = false }: CreatedState): void {
  noteArrival(paste.key, copied);
  leaveFor(pagePath(paste.key));
}

/** A new paste, from the empty form to its link. */
export function Editor(props: Props): ReactNode {
  const { action, initial, draftName = "new", maxBytes, mayPaste } = props;
  const [formKey] = useState(newFormKey);
  const [posted, post] = useActionState(action, { step: "writing", formKey });
  const keyInDoubt = useRef<string>(undefined);
  const [reached, setReached] = useState<EditorState>();
  const [offered, setOffered] = useState<EditorContent>();
  const { asMember, signed } = initial;
  useLayoutEffect(() => {
    const fork = takeFork();
    // oxlint-disable-next-line react/set-state-in-effect -- An offer is taken once, so not in a render.
    if (fork) setOffered({ ...contentOfFork(fork), asMember, signed });
  }, [asMember, signed]);

  const submit: Submit = async (content, sending) => {
    const created = await createAndCopy(content, sending, keyInDoubt);
    if ("failure" in created) return created;
    if (!content.ttlOnce) rememberChoices(content);
    // A browser that cannot keep the delete token stays here too, where the token is shown.
    const showsToken =
      !created.owned && (!rememberPaste(created.paste) || protectionOfForm(content).secret);
    const stays = showsToken || created.earlier.length > 0;
    return { proceed: () => (stays ? setReached(created) : goToPaste(created)) };
  };

  const state = reached ?? posted;
  if (state.step === "deleted") return <DeadEnd title="Deleted">The link no longer works.</DeadEnd>;
  if (state.step === "created") {
    return <Created state={state} post={post} onDeleted={() => setReached({ step: "deleted" })} />;
  }
  // Text that came back with an error is shown even so.
  if (!mayPaste && !state.content) return <MembersOnly />;
  return (
    <>
      <UnansweredPastes owned={initial.asMember ?? false} />
      <PasteForm
        key={offered ? "offered" : "own"}
        initial={offered ?? initial}
        onlyCopy={offered !== undefined}
        returned={state}
        draftName={offered ? null : draftName}
        maxBytes={maxBytes}
        expiries={props.expiries}
        audiences={props.audiences}
        heading="New paste"
        submitLabel="Create"
        post={post}
        submit={submit}
      />
    </>
  );
}
