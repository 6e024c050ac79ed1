import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Editor } from "@/components/editor/editor";
import { FORM_METADATA } from "@/lib/http/form-metadata";
import { maxPasteBytes } from "@/lib/pastes/allowance";
import { editorAction } from "./actions";

export const metadata: Metadata = { ...FORM_METADATA, description: "Paste text, get a link." };

export default function HomePage(): ReactNode {
  return <Editor action={editorAction} maxBytes={maxPasteBytes()} />;
}
