import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import type { Look } from "@/lib/abuse/looks";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { pasteViewOf } from "@/lib/web/view/paste-view";
import styles from "./admin.module.css";
import { casePath } from "./case-path";
import { CaseReader } from "./case-reader";

export function CaseText({ paste }: { paste: Look | Refusal }): ReactNode {
  if ("refused" in paste) {
    const { detail } = problemOf(paste);
    if (paste.refused === "no_open_case" || paste.refused === "no_key_given")
      return <p className={styles.notice}>{detail}</p>;
    return <Alert>{detail}</Alert>;
  }
  // The whole text comes with the page, and as a private paste's, since it has no link to share.
  // The case's line links are bare, and would be taken for older than an edit.
  const view = pasteViewOf(
    { ...paste, visibility: "private", editedAt: null, usedReading: false, run: null },
    false,
  );
  return (
    <section aria-label="Its text">
      {paste.files.map(
        ({ name, damaged }, index) =>
          damaged && (
            <p key={name} className={styles.notice}>
              File {index + 1}: its text is damaged on the server, and cannot be shown.
            </p>
          ),
      )}
      {view.encrypted && (
        <noscript>It is decrypted in your browser, which needs JavaScript for that.</noscript>
      )}
      {view.ageFile?.length !== 0 && (
        <CaseReader key={paste.revision} paste={view} secret={paste.givenSecret} />
      )}
    </section>
  );
}

/** In place of the text, in a page that the browser fetched before anyone asked for it. */
export function TextOnRequest({ pasteKey }: { pasteKey: string }): ReactNode {
  return <ButtonLink href={casePath(pasteKey)}>Show its text</ButtonLink>;
}
