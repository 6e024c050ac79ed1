import { type ComponentProps, type ReactNode, useState } from "react";
import { contentOf } from "@/components/editor/encryption/content-of";
import { sizeOfAll } from "@/components/editor/files/size-of";
import { leaveFor } from "@/components/editor/leave-for";
import { PasteForm } from "@/components/editor/paste-form";
import type { Submit } from "@/components/editor/sending/use-submit";
import type { ClearPaste } from "@/lib/encryption/clear-paste";
import { withSecret } from "@/lib/encryption/link";
import { pagePath } from "@/lib/pastes/paths";
import { BLANK_FILE, type EditorContent } from "@/lib/web/editor/editor-content";
import { EncryptedEdit } from "./encrypted-edit";
import { NotOpened } from "./not-opened";
import { readRevision } from "./read-revision";
import { useOpened } from "./use-opened";

export type StoredAgeFile = { revision: number; damaged: boolean };

type Form = ComponentProps<typeof PasteForm>;

type Props = { pasteKey: string; ageFile: StoredAgeFile; form: Form };

const NOTHING: ClearPaste = { title: null, files: [] };

async function openForm(
  { pasteKey, ageFile, form }: Props,
  secret: string,
): Promise<Form | string> {
  // The server still knows a wrong key by its proof.
  const paste = ageFile.damaged ? NOTHING : await readRevision(pasteKey, ageFile.revision, secret);
  if (typeof paste === "string") return paste;
  const initial: EditorContent = {
    ...form.initial,
    ...(ageFile.damaged ? { files: [BLANK_FILE] } : contentOf(paste)),
  };
  const link = withSecret(pagePath(pasteKey), secret);
  const edit = new EncryptedEdit(pasteKey, secret, paste);
  const submit: Submit = async (content, sending) => {
    const failure = await edit.save(content, sending);
    return failure ? { failure } : { proceed: () => leaveFor(link) };
  };
  return {
    ...form,
    initial,
    submit,
    cancelPath: link,
    // The limit counts the age file, so what is in it may be larger already.
    maxBytes: Math.max(form.maxBytes, sizeOfAll(initial.files)),
    optionsOnly: false,
  };
}

/** The whole editor once the address has a key that fits, and until then the `form` of the options alone. */
export function EncryptedReviser(props: Props): ReactNode {
  const { opened, ...opening } = useOpened((secret) => openForm(props, secret));
  const [chosen, setChosen] = useState(props.form.initial);
  if (opened) {
    const { title, files } = opened.initial;
    const content = { ...chosen, title, files };
    return <PasteForm {...opened} returned={{ step: "writing", content }} />;
  }
  return (
    <NotOpened {...opening} offer={<PasteForm {...props.form} onContent={setChosen} />}>
      Without the key you can change only the options. If its link has leaked, give it a password or
      make it private.
    </NotOpened>
  );
}
