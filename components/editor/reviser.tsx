"use client";

import { type ReactNode, useActionState, useRef } from "react";
import { useSecretFragment } from "@/components/ui/use-hash";
import type { OwnDetails } from "@/lib/pastes/details";
import { pagePath } from "@/lib/pastes/paths";
import type { Audiences } from "@/lib/web/editor/audiences";
import type { EditorContent } from "@/lib/web/editor/editor-content";
import type { WritingState } from "./editor-state";
import { EncryptedReviser, type StoredAgeFile } from "./encrypted-edit/encrypted-reviser";
import { leaveFor } from "./leave-for";
import { PasteForm } from "./paste-form";
import { saveEdit } from "./sending/save-edit";
import type { Submit } from "./sending/use-submit";

type Props = {
  pasteKey: string;
  action: (state: WritingState, form: FormData) => Promise<WritingState>;
  initial: EditorContent;
  draftName: string | null;
  maxBytes: number;
  audiences: Audiences;
  may?: OwnDetails["may"];
  locked: boolean;
  viewsUsed?: number;
  /** Of an encrypted paste that may be given new text. */
  ageFile?: StoredAgeFile;
};

/** The editor, on a paste that exists. */
export function Reviser({ pasteKey, action, ageFile, ...given }: Props): ReactNode {
  const [returned, post] = useActionState(action, { step: "writing" });
  const inDoubt = useRef<EditorContent[]>([]);
  const link = pagePath(pasteKey) + useSecretFragment();

  const submit: Submit = async (content, sending) => {
    const failure = await saveEdit(pasteKey, content, sending, inDoubt.current);
    return failure ? { failure } : { proceed: () => leaveFor(link) };
  };

  const form = {
    ...given,
    returned,
    post,
    submit,
    optionsOnly: (returned.content ?? given.initial).encrypted,
    cancelPath: link,
    heading: "Edit paste",
    submitLabel: "Save",
  };
  return ageFile ? <EncryptedReviser {...{ pasteKey, ageFile, form }} /> : <PasteForm {...form} />;
}
