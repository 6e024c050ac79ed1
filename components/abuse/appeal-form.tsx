"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { ReturnLink } from "@/components/account/return-field";
import { DeletePaste, leaveDeleted } from "@/components/editor/own-pastes/delete-paste";
import { ownPaste } from "@/components/editor/own-pastes/own-pastes";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { InputField } from "@/components/ui/form/field";
import { useForm } from "@/components/ui/form/use-form";
import { Time } from "@/components/ui/time/time";
import type { AuthorNotes } from "@/lib/abuse/author-notes";
import styles from "./abuse.module.css";
import { MessageField } from "./message-field";
import { Reason } from "./reason";

export type AppealState = {
  /** Set once the visitor is known to be the author. */
  notes?: AuthorNotes;
  token?: string;
  message?: string;
  error?: string;
};

export type AppealProps = {
  pasteKey: string;
  action: (state: AppealState, form: FormData) => Promise<AppealState>;
  notes?: AuthorNotes;
  noun?: string;
};

/** Tells the author why a paste is hidden, and takes their appeal. A guest first shows the token. */
export function AppealForm({
  pasteKey,
  action,
  notes: known,
  noun = "paste",
}: AppealProps): ReactNode {
  const { state, pending, failure, props } = useForm<AppealState>(action, {});
  const notes = state.notes ?? known;
  const error = pending ? undefined : (failure ?? state.error);
  const tokenField = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const kept = ownPaste(pasteKey)?.deleteToken;
    if (!kept || !tokenField.current) return;
    tokenField.current.value = kept;
    tokenField.current.form?.requestSubmit();
  }, [pasteKey]);

  return (
    <form className={styles.appeal} {...props}>
      <input type="hidden" name="key" value={pasteKey} />
      {notes && (
        <p>
          <strong>Why your {noun} is hidden:</strong> <Reason text={notes.hiddenReason} />
        </p>
      )}
      {notes?.upheldAt && !notes.appealed && (
        <p>
          A moderator reviewed it on <Time at={notes.upheldAt} exact />, and kept it hidden.
        </p>
      )}
      {notes?.appealed ? (
        <output>Your appeal has been sent. If a moderator agrees, the link will work again.</output>
      ) : notes ? (
        <details key="appeal" className={styles.fold} open={!known || state.error !== undefined}>
          <summary>Appeal</summary>
          <div>
            <input type="hidden" name="token" value={state.token ?? ""} />
            <MessageField
              label="Why should it be restored?"
              name="message"
              defaultValue={state.message}
              required
            />
            {notes.encrypted && (
              <p>A moderator can read an encrypted paste only if a reporter has given its key.</p>
            )}
            {notes.confidential && !notes.encrypted && (
              <p>
                An appeal lets a moderator read the paste, with no password and without burning it.
              </p>
            )}
            <Button look="primary" disabled={pending}>
              Send appeal
            </Button>
          </div>
        </details>
      ) : (
        <details key="token" className={styles.fold} open={state.error !== undefined}>
          <summary>Is it yours?</summary>
          <div>
            <p>
              To see why, appeal or delete it,{" "}
              <ReturnLink to="/sign-in" path={`/${pasteKey}`}>
                sign in
              </ReturnLink>
              , or enter the token that came with the link.
            </p>
            <InputField
              label="Delete token"
              ref={tokenField}
              name="token"
              defaultValue={state.token}
              autoComplete="off"
              autoCapitalize="none"
              required
            />
            <Button disabled={pending}>See why</Button>
          </div>
        </details>
      )}
      <Alert>{error}</Alert>
      {state.notes && state.token && <DeleteByToken pasteKey={pasteKey} token={state.token} />}
    </form>
  );
}

/** A signed-in owner has Delete beside the text. */
function DeleteByToken({ pasteKey, token }: { pasteKey: string; token: string }): ReactNode {
  return (
    <>
      <div className="needs-script">
        <DeletePaste paste={{ key: pasteKey, deleteToken: token }} onDeleted={leaveDeleted} />
      </div>
      <noscript>
        <a href="/delete">Delete it with your token</a>
      </noscript>
    </>
  );
}
