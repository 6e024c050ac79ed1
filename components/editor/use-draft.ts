import { type Dispatch, type SetStateAction, useEffect, useEffectEvent, useState } from "react";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import { type EditorContent, isProtected } from "@/lib/http/input/editor-content";
import { isUntouched, mergeDraft } from "./merge-draft";
import { clearDraft, loadDraft, saveDraft } from "./stored-draft";

type Options = {
  name: string | null;
  initial: EditorContent;
  onlyCopy?: boolean;
  content: EditorContent;
  setContent: Dispatch<SetStateAction<EditorContent>>;
};

const NOT_KEPT = "This browser could not store the draft, so a reload would lose it.";

/** Restores the tab's draft, then keeps it up to date until `discard`, or warns of its loss. */
export function useDraft({ name, initial, onlyCopy = false, content, setContent }: Options): {
  warning?: string;
  discard: () => Promise<void>;
} {
  const [phase, setPhase] = useState<"restoring" | "keeping" | "discarded">("restoring");
  const [lost, setLost] = useState<string>();
  const [kept, setKept] = useState(true);
  // For good: a password that is cleared may be about to be typed again.
  const [secret, setSecret] = useState(false);
  if (!secret && isProtected(content)) setSecret(true);
  const stored = name !== null && !secret && kept;
  const allowLeaving = useLeaveWarning(!stored && (onlyCopy || !isUntouched(initial, content)));

  const restore = useEffectEvent(async (draftName: string) => {
    const draft = await loadDraft(draftName);
    if (draft) setContent((current) => mergeDraft(initial, current, draft));
    if (draft?.lost.length) setLost(`Could not restore ${draft.lost.join(", ")}. Attach it again.`);
    setPhase("keeping");
  });
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- It sets state only after reading storage.
    if (name) void restore(name);
  }, [name]);

  useEffect(() => {
    if (!name || phase !== "keeping") return undefined;
    if (secret || isUntouched(initial, content)) return void clearDraft(name);
    const save = (): void => void saveDraft(name, content).then(setKept);
    save();
    // A duplicate of this tab shares its attachments, and may have removed them meanwhile.
    window.addEventListener("focus", save);
    return () => window.removeEventListener("focus", save);
  }, [name, phase, secret, initial, content]);

  async function discard(): Promise<void> {
    allowLeaving();
    setPhase("discarded");
    if (name) await clearDraft(name);
  }

  return { warning: kept ? lost : NOT_KEPT, discard };
}
