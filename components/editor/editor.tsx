"use client";

import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/dead-end";
import { useForm } from "@/components/ui/use-form";
import { Created } from "./created";
import type { EditorState } from "./editor-state";
import { PasteForm } from "./paste-form";

type Props = {
  action: (state: EditorState, form: FormData) => Promise<EditorState>;
  maxBytes: number;
};

export function Editor({ action, maxBytes }: Props): ReactNode {
  const form = useForm(action, { step: "writing" });
  const { state } = form;
  if (state.step === "deleted") return <DeadEnd title="Deleted">The link no longer works.</DeadEnd>;
  if (state.step === "created") return <Created state={state} form={form} />;
  return <PasteForm state={state} form={form} maxBytes={maxBytes} />;
}
