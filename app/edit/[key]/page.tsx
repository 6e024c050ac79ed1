import type { Metadata } from "next";
import { headers } from "next/headers";
import { notFound } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { refusedPage } from "@/app/edit/refused-page";
import { DamageNotice } from "@/components/editor/damage-notice";
import { WhyNoPictures } from "@/components/editor/files/picture-rule";
import { Reviser } from "@/components/editor/reviser";
import { SignerName } from "@/components/editor/signature";
import { Alert } from "@/components/ui/alert";
import { maxPasteBytes } from "@/lib/pastes/allowance";
import { whyNoEncryption } from "@/lib/pastes/encrypted";
import { inspectOwnPaste, openRevision } from "@/lib/pastes/history";
import { STILL_LIVE } from "@/lib/pastes/live/change";
import type { OpenedOrDamaged } from "@/lib/pastes/open";
import { editPath } from "@/lib/pastes/paths";
import { bytesExcused, whyNoPictures } from "@/lib/pastes/pictures";
import { isDamaged } from "@/lib/pastes/sealed-text";
import { totalSize } from "@/lib/pastes/total-size";
import { currentActor } from "@/lib/web/auth/signed-in";
import { audiencesOf } from "@/lib/web/editor/audiences";
import { contentToEdit } from "@/lib/web/editor/editing";
import { BLANK_CONTENT } from "@/lib/web/editor/editor-content";
import { FORM_METADATA } from "@/lib/web/form-metadata";
import { saveAction } from "./actions";

export const metadata: Metadata = { ...FORM_METADATA, title: "Edit" };

type Props = { params: Promise<{ key: string }> };

type Form = ComponentProps<typeof Reviser> & {
  signer?: string | null;
  noPictures?: string;
  noText?: string;
};

/** React hands a posted form its result only if the form is at the same place in the tree. */
const editor = (
  files: OpenedOrDamaged[],
  { signer, noPictures, noText, ...form }: Form,
): ReactNode => (
  <SignerName value={signer}>
    <DamageNotice files={files} />
    <Alert>{noText && `${noText} You can still change this one’s options.`}</Alert>
    <WhyNoPictures value={noPictures}>
      <Reviser {...form} />
    </WhyNoPictures>
  </SignerName>
);

export default async function EditPage({ params }: Props): Promise<ReactNode> {
  const { key } = await params;
  const actor = await currentActor();
  const form = {
    pasteKey: key,
    action: saveAction,
    noPictures: whyNoPictures(actor.member),
    maxBytes: maxPasteBytes(actor),
    audiences: await audiencesOf(actor.member),
  };
  const paste = await inspectOwnPaste(key, actor);
  if ("refused" in paste) {
    // A form posted without scripts gets its text back, even if the session or the paste has gone.
    if (!(await headers()).has("content-type")) notFound();
    return editor([], { ...form, initial: BLANK_CONTENT, draftName: null, locked: false });
  }

  const files = paste.run?.live ? STILL_LIVE : await openRevision(key, paste.revision, actor);
  if ("refused" in files) return refusedPage(files, editPath(key));
  const excused = bytesExcused(
    actor.member,
    files.map(({ bytes }) => ({ content: bytes })),
    files,
  );
  const { encrypted } = paste.gate;
  const noText = encrypted && whyNoEncryption(actor.member);
  const ageFile = { revision: paste.revision, damaged: files.some(isDamaged) };
  return editor(files, {
    ...form,
    ...(encrypted && (noText ? { noText } : { ageFile })),
    // Someone whose plan has shrunk can still change the settings of what they have.
    maxBytes: Math.max(form.maxBytes + excused, totalSize(files)),
    initial: contentToEdit(paste, files),
    draftName: encrypted ? null : `edit:${key}`,
    may: paste.may,
    locked: paste.gate.locked,
    viewsUsed: paste.viewsUsed,
    signer: paste.may.move ? actor.member?.name : null,
  });
}
