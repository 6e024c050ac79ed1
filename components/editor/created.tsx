import { type ReactNode, useEffect, useState } from "react";
import { Alert } from "@/components/ui/alert";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { copyText } from "@/components/ui/clipboard";
import { InputField } from "@/components/ui/form/field";
import { gateWords } from "@/lib/pastes/gate-words";
import styles from "./created.module.css";
import { EarlierPastes } from "./earlier-pastes";
import type { CreatedState } from "./editor-state";
import { DeletePaste } from "./own-pastes/delete-paste";
import { DeleteWithoutScripts } from "./own-pastes/delete-without-scripts";
import { rememberPaste } from "./own-pastes/own-pastes";

type Props = { state: CreatedState; post: (form: FormData) => void; onDeleted: () => void };

/** The link of a paste that its author should not be taken to, or cannot be without scripts. */
export function Created({ state, post, onDeleted }: Props): ReactNode {
  const { paste, url, owned } = state;
  const [copied, setCopied] = useState(state.copied);
  // The form may have been posted before the page's script arrived.
  useEffect(() => {
    if (!owned) rememberPaste(paste);
  }, [paste, owned]);
  return (
    <Card title="Your link is ready">
      {gateWords(paste, "toAuthor").map((words) => (
        <p key={words}>{words}</p>
      ))}
      {paste.encrypted && (
        <p>
          It is encrypted, and its key is only in this link. Lose the link and the paste is lost.
        </p>
      )}
      <InputField
        label="Link"
        readOnly
        autoFocus
        value={url}
        onFocus={({ target }) => target.select()}
      />
      <div className={`needs-script ${styles.withScripts}`}>
        <Button look="primary" onClick={() => void copyText(url).then(setCopied)}>
          Copy link
        </Button>
        <output>{copied ? "Link copied" : copied === false && "Link not copied"}</output>
        <DeletePaste paste={paste} onDeleted={onDeleted} />
      </div>
      {!paste.burns && <ButtonLink href={url}>Open</ButtonLink>}
      <InputField label="Delete token" readOnly value={paste.deleteToken} />
      <p>
        With the link and this token, you can{" "}
        <a href="/delete" target="_blank">
          delete it from any browser
        </a>
        .
      </p>
      <Alert>{state.error}</Alert>
      <DeleteWithoutScripts pasteKey={paste.key} post={post} />
      <EarlierPastes
        pastes={state.earlier}
        owned={owned}
        post={post}
        besideEncrypted={paste.encrypted}
      >
        What you sent before was saved too, as a separate paste with the text and options it had
        then.
      </EarlierPastes>
    </Card>
  );
}
