import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { prepareWorker } from "@/components/encryption/in-worker";
import { Button, ButtonLink } from "@/components/ui/button";
import { useWindowEvent } from "@/components/ui/use-window-event";
import type { OwnDetails } from "@/lib/pastes/details";
import type { Audiences } from "@/lib/web/editor/audiences";
import { type EditorContent, withConflict } from "@/lib/web/editor/editor-content";
import type { EditFailure } from "@/lib/web/editor/revise";
import { ConflictNotice } from "./conflict-notice";
import { RestoredNotice } from "./drafts/restored-notice";
import { hasDraft } from "./drafts/stored-draft";
import { useDraft } from "./drafts/use-draft";
import type { WritingState } from "./editor-state";
import type { EncryptionChoice } from "./encryption/encrypt-option";
import { ENTER_MOVES_ON } from "./enter-moves-on";
import { EXPIRIES, withOfferedExpiry } from "./expiries";
import { wasSentEarly } from "./files/early-input";
import { FileList } from "./files/file-list";
import { sizeOfAll } from "./files/size-of";
import { useFetchedCopies } from "./files/use-fetched-copies";
import { leaveFor } from "./leave-for";
import { Options } from "./options";
import styles from "./paste-form.module.css";
import { SecretsDialog } from "./secrets/secrets-dialog";
import { useSecretCheck } from "./secrets/use-secret-check";
import { FailureNotice } from "./sending/failure-notice";
import { type Submit, useSubmit } from "./sending/use-submit";
import { SizeMeter } from "./size-meter";
import { TagsField } from "./tags-field";
import { useContent } from "./use-content";

type Props = {
  heading: string;
  submitLabel: string;
  initial: EditorContent;
  /** `initial` cannot be fetched again, so it is worth a warning even untouched. */
  onlyCopy?: boolean;
  /** Where the tab keeps the draft; null is nowhere. */
  draftName: string | null;
  maxBytes: number;
  expiries?: Record<string, string>;
  audiences: Audiences;
  encryption?: EncryptionChoice;
  /** What this member may do to the paste being edited. */
  may?: OwnDetails["may"];
  /** The paste being edited has a password. */
  locked?: boolean;
  viewsUsed?: number;
  /** The text is out of reach, so there is no field for it or its title. */
  optionsOnly?: boolean;
  /** Where Cancel leads, if it is offered. */
  cancelPath?: string;
  /** Hears what the form holds, for a form that may take its place. */
  onContent?: (content: EditorContent) => void;
  /** How the form is sent with scripts. */
  submit: Submit;
  /** How it is sent without them, and what came back if that failed. */
  post: (form: FormData) => void;
  returned: WritingState;
};

/** Files and options. It knows nothing of what becomes of them. */
export function PasteForm(props: Props): ReactNode {
  const { initial, onlyCopy, returned, maxBytes, submit, cancelPath, expiries = EXPIRIES } = props;
  const hasText = !props.optionsOnly;
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const [failure, setFailure] = useState(returned.failure);
  const [content, setContent, isTakenIn] = useContent(id, returned.content ?? initial);
  const draft = useDraft({ name: props.draftName, initial, onlyCopy, content, setContent });
  const { onContent } = props;
  useEffect(() => onContent?.(content), [onContent, content]);
  const notFetched = useFetchedCopies(content, setContent);
  const change = (changed: Partial<EditorContent>): void =>
    setContent((current) => ({ ...current, ...changed }));
  function onFailure(next?: EditFailure): void {
    const conflict = next?.meanwhile;
    setFailure(conflict ? undefined : next);
    if (conflict) setContent((current) => withConflict(current, conflict));
  }
  const sending = useSubmit({ submit, maxBytes, onSaved: draft.finish, onFailure });
  const busy = sending.progress !== undefined;
  const offered = withOfferedExpiry(content, expiries);
  const locked = content.conflict?.locked ?? props.locked;
  const secrets = useSecretCheck(content, locked);
  useEffect(() => {
    // So that sending does not wait for it. If it fails, sending tries again and says so.
    if (content.encrypted) prepareWorker().catch(() => undefined);
  }, [content.encrypted]);

  function sendAsChosen(chosen: EditorContent): void {
    secrets.dismiss();
    setContent(chosen);
    void sending.start(chosen);
  }

  // On the window, so that it works wherever the focus is.
  useWindowEvent("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    if (event.target instanceof HTMLAnchorElement) return;
    event.preventDefault();
    form.current?.requestSubmit();
  });
  useEffect(() => {
    // A draft is about to join the form, and must not be sent unseen.
    if (!wasSentEarly(form.current) || (props.draftName && hasDraft(props.draftName))) return;
    form.current?.requestSubmit();
  }, [props.draftName]);
  // The form can be heard a moment before it holds what was typed early.
  const [sentTooSoon, setSentTooSoon] = useState(false);
  useEffect(() => {
    if (isTakenIn && sentTooSoon) form.current?.requestSubmit();
  }, [isTakenIn, sentTooSoon]);

  return (
    <form
      id={id}
      ref={form}
      className={hasText ? styles.form : styles.optionsOnly}
      // Or the browser would write the text, secret or not, into its own saved session.
      autoComplete="off"
      // An extension can submit a form unheard. Outside a dialog, this method sends nothing.
      {...(content.encrypted && hasText ? { method: "dialog" } : { action: props.post })}
      onSubmit={(event) => {
        event.preventDefault();
        if (!isTakenIn) setSentTooSoon(true);
        else if (!secrets.suspicions) void sending.start(offered, secrets.check);
      }}
    >
      <h1 className="visually-hidden">{props.heading}</h1>
      {/* A disabled first button stops Enter from saving before the options are chosen. */}
      <input type="submit" disabled hidden />
      <div className={styles.head} inert={busy}>
        {draft.discard && <RestoredNotice draftName={props.draftName} onDiscard={draft.discard} />}
        <ConflictNotice content={content} onChange={change} />
        {hasText && (
          <input
            className={styles.title}
            name="title"
            aria-label="Title"
            placeholder="Title (optional)"
            // Some browsers have a service check the spelling.
            spellCheck={content.encrypted ? false : undefined}
            value={content.title}
            onChange={({ target }) => change({ title: target.value })}
            {...ENTER_MOVES_ON}
          />
        )}
        {content.asMember && (
          <TagsField
            tags={content.tags}
            forTeam={content.visibility === "team"}
            onChange={change}
          />
        )}
        {cancelPath && (
          <ButtonLink
            look="quiet"
            href={cancelPath}
            onClick={(event) => {
              // A tab opened from here leaves this one's draft alone.
              if (event.ctrlKey || event.metaKey || event.shiftKey) return;
              event.preventDefault();
              void draft.finish().then(() => leaveFor(cancelPath));
            }}
          >
            Cancel
          </ButtonLink>
        )}
      </div>
      {hasText && (
        <FileList
          inert={busy}
          files={content.files}
          maxBytes={maxBytes}
          onChange={(next) => setContent((current) => ({ ...current, files: next(current.files) }))}
          onError={(detail) => setFailure(detail ? { detail } : undefined)}
        />
      )}
      <Options
        inert={busy}
        content={offered}
        expiries={expiries}
        audiences={props.audiences}
        encryption={props.encryption}
        may={props.may}
        locked={locked}
        viewsUsed={props.viewsUsed}
        onChange={change}
      />
      {content.asMember && <input type="hidden" name="asMember" value="on" />}
      {content.editing && <input type="hidden" name="editing" value={content.editing} />}
      <div className={styles.finish}>
        <FailureNotice
          {...(failure ?? { detail: draft.warning || notFetched })}
          asMember={content.asMember}
        />
        {hasText && (
          <SizeMeter
            size={sizeOfAll(content.files)}
            maxBytes={maxBytes}
            progress={sending.progress}
          />
        )}
        <Button look="primary" aria-disabled={busy}>
          {content.conflict ? "Save mine on top" : props.submitLabel}
        </Button>
      </div>
      {secrets.suspicions && !busy && (
        <SecretsDialog
          suspicions={secrets.suspicions}
          content={offered}
          onSend={sendAsChosen}
          onClose={secrets.dismiss}
        />
      )}
    </form>
  );
}
