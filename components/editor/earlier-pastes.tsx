import { type ReactNode, useEffect, useState } from "react";
import type { FormPaste } from "@/lib/web/editor/form-pastes";
import styles from "./created.module.css";
import { DeletePaste } from "./own-pastes/delete-paste";
import { DeleteWithoutScripts } from "./own-pastes/delete-without-scripts";
import { rememberPaste } from "./own-pastes/own-pastes";
import { send } from "./sending/send";
import { noteFound, unanswered } from "./sending/unanswered";

type Props = {
  pastes: FormPaste[];
  /** They are in a member's account, so the browser need not remember them. */
  owned: boolean;
  post?: (form: FormData) => void;
  besideEncrypted?: boolean;
  children: string;
};

/** Pastes whose links their author may never have seen. */
export function EarlierPastes({
  pastes,
  owned,
  post,
  besideEncrypted,
  children,
}: Props): ReactNode {
  const [deleted, setDeleted] = useState<string[]>([]);
  useEffect(() => {
    if (!owned) pastes.forEach(rememberPaste);
  }, [pastes, owned]);
  if (pastes.length === 0) return null;
  return (
    <section className={styles.earlier} aria-label="Saved earlier">
      <p>{children}</p>
      {pastes.map((paste) =>
        deleted.includes(paste.key) ? (
          <output key={paste.key}>Deleted. That link no longer works.</output>
        ) : (
          <div key={paste.key}>
            {paste.encrypted && !paste.keyFits ? (
              <span>It is encrypted, and its key went with the page that sent it.</span>
            ) : (
              <a href={paste.url} target="_blank">
                {paste.url}
              </a>
            )}
            {besideEncrypted && !paste.encrypted && (
              <strong>That one is not encrypted, so this site can read it.</strong>
            )}
            <div className={`needs-script ${styles.withScripts}`}>
              <DeletePaste
                paste={paste}
                label="Delete the earlier paste"
                onDeleted={() => setDeleted((keys) => [...keys, paste.key])}
              />
            </div>
            {post && <DeleteWithoutScripts pasteKey={paste.key} post={post} />}
          </div>
        ),
      )}
    </section>
  );
}

/** Finds out whether a create that got no answer, before this page was loaded, was saved. */
export function UnansweredPastes({ owned }: Pick<Props, "owned">): ReactNode {
  const [pastes, setPastes] = useState<FormPaste[]>([]);
  useEffect(() => {
    const { formKey, found } = unanswered() ?? {};
    if (!formKey || found) return;
    void send("GET", "/api/editor", { headers: { "idempotency-key": formKey } }).then(
      ({ body }) => {
        if (!Array.isArray(body) || body.length === 0) return;
        noteFound(formKey);
        setPastes(body as FormPaste[]);
      },
    );
  }, []);
  return (
    <EarlierPastes pastes={pastes} owned={owned}>
      A paste that you sent was saved, though the answer did not reach you.
    </EarlierPastes>
  );
}
