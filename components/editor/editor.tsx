"use client";

import { type ReactNode, use, useActionState, useLayoutEffect, useMemo, useState } from "react";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DeadEnd } from "@/components/ui/dead-end";
import { Users } from "@/components/ui/icons";
import { needsAccount } from "@/lib/pastes/audience";
import { pagePath } from "@/lib/pastes/paths";
import { signInPath } from "@/lib/web/auth/return-path";
import type { Audiences } from "@/lib/web/editor/audiences";
import {
  BLANK_CONTENT,
  type EditorContent,
  protectionOfForm,
} from "@/lib/web/editor/editor-content";
import { Created } from "./created";
import { rememberChoices } from "./drafts/last-choices";
import { UnansweredPastes } from "./earlier-pastes";
import { type CreatedState, type EditorState, newFormKey } from "./editor-state";
import { contentOf } from "./encryption/content-of";
import { Encrypter } from "./encryption/encrypter";
import { WhyNoPictures, withAllowedFiles } from "./files/picture-rule";
import { type Fork, takeFork } from "./fork-handoff";
import { leaveFor } from "./leave-for";
import { noteArrival, rememberPaste } from "./own-pastes/own-pastes";
import { PasteForm } from "./paste-form";
import { createAndCopy, type Tries } from "./sending/create-paste";
import type { Submit } from "./sending/use-submit";

type Props = {
  action: (state: EditorState, form: FormData) => Promise<EditorState>;
  initial: EditorContent;
  /** Null keeps the draft out of the browser's storage. */
  draftName?: string | null;
  /** Where signing in leads back to. */
  ownPath?: string;
  maxBytes: number;
  mayPaste: boolean;
  whyNoEncryption?: string;
  expiries: Record<string, string>;
  audiences: Audiences;
};

function MembersOnly({ returnTo }: { returnTo: string }): ReactNode {
  return (
    <Card title="Sign in to paste" icon={<Users />}>
      <p>Only members can paste on this site.</p>
      <ButtonLink look="primary" href={signInPath(returnTo)}>
        Sign in
      </ButtonLink>
    </Card>
  );
}

const contentOfFork = (fork: Fork): EditorContent => ({
  ...BLANK_CONTENT,
  ...contentOf(fork),
  ...(needsAccount(fork.visibility) && { visibility: "private" }),
  encrypted: fork.encrypted,
  forked: true,
});

function goToPaste({ paste, url, copied = false }: CreatedState): void {
  noteArrival(paste.key, copied);
  leaveFor(pagePath(paste.key) + new URL(url).hash);
}

/** A new paste, from the empty form to its link. */
export function Editor(props: Props): ReactNode {
  const { action, initial, draftName = "new", maxBytes, mayPaste } = props;
  const [formKey] = useState(newFormKey);
  const [posted, post] = useActionState(action, { step: "writing", formKey });
  const [tries] = useState<Tries>(() => ({ encrypter: new Encrypter() }));
  const [reached, setReached] = useState<EditorState>();
  const [offered, setOffered] = useState<EditorContent>();
  const { asMember, signed } = initial;
  useLayoutEffect(() => {
    const fork = takeFork();
    // oxlint-disable-next-line react/set-state-in-effect -- An offer is taken once, so not in a render.
    if (fork) setOffered({ ...contentOfFork(fork), asMember, signed });
  }, [asMember, signed]);

  const whyNoPictures = use(WhyNoPictures);
  const start = useMemo(
    () => withAllowedFiles(offered ?? initial, whyNoPictures),
    [offered, initial, whyNoPictures],
  );

  const submit: Submit = async (content, sending) => {
    const created = await createAndCopy(content, { ...sending, maxBytes }, tries);
    if ("failure" in created) return created;
    if (!content.ttlOnce) rememberChoices(content);
    // A browser that cannot keep the delete token stays here too, where the token is shown.
    const showsToken =
      !created.owned && (!rememberPaste(created.paste) || protectionOfForm(content).gated);
    const stays = showsToken || created.earlier.length > 0;
    return { proceed: () => (stays ? setReached(created) : goToPaste(created)) };
  };

  const state = reached ?? posted;
  if (state.step === "deleted") return <DeadEnd title="Deleted">The link no longer works.</DeadEnd>;
  if (state.step === "created") {
    return <Created state={state} post={post} onDeleted={() => setReached({ step: "deleted" })} />;
  }
  // Text that came back with an error is shown even so.
  if (!mayPaste && !state.content) return <MembersOnly returnTo={props.ownPath ?? "/"} />;
  return (
    <>
      <UnansweredPastes owned={initial.asMember ?? false} />
      <Alert>{start.notice}</Alert>
      <PasteForm
        key={offered ? "offered" : "own"}
        initial={start.content}
        onlyCopy={offered !== undefined}
        returned={state}
        draftName={offered ? null : draftName}
        maxBytes={maxBytes}
        expiries={props.expiries}
        audiences={props.audiences}
        encryption={{ whyNot: props.whyNoEncryption, forksEncrypted: offered?.encrypted }}
        heading="New paste"
        submitLabel="Create"
        post={post}
        submit={submit}
      />
    </>
  );
}
