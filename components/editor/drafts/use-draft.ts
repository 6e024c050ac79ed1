import { type Dispatch, type SetStateAction, useEffect, useEffectEvent, useState } from "react";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import { mapOptions, STORED_OPTIONS } from "@/lib/pastes/options";
import {
  BLANK_CONTENT,
  type EditorContent,
  protectionOfForm,
} from "@/lib/web/editor/editor-content";
import { withLastChoices } from "./last-choices";
import { isUntouched, mergeDraft } from "./merge-draft";
import { clearDraft, loadDraft, saveDraft } from "./stored-draft";

type Options = {
  name: string | null;
  initial: EditorContent;
  onlyCopy?: boolean;
  content: EditorContent;
  setContent: Dispatch<SetStateAction<EditorContent>>;
};

type Losses = { lost: string[]; stale: string[] };

const NOT_KEPT = "This browser could not store the draft, so a reload would lose it.";

function wordsFor({ lost, stale }: Losses): string | undefined {
  if (lost.length > 0) return `Could not restore ${lost.join(", ")}. Attach it again.`;
  return stale.length > 0 ? `The last changes to ${stale.join(", ")} were not stored.` : undefined;
}

/** What the form took over from another edit does not count, or that edit would erase this draft. */
function isProtectedHere({ conflict, ...content }: EditorContent): boolean {
  const taken = STORED_OPTIONS.filter(({ name }) => content[name] === conflict?.taken[name]);
  const blank = mapOptions(taken, "name", ({ name }) => BLANK_CONTENT[name]);
  return protectionOfForm({ ...content, ...blank }).secret;
}

/** Restores the tab's draft, then keeps it up to date until `finish`, or warns of its loss. */
export function useDraft({ name, initial, onlyCopy = false, content, setContent }: Options): {
  warning?: string;
  /** Defined while the form holds a restored draft. It puts `initial` back. */
  discard?: () => void;
  finish: () => Promise<void>;
} {
  const [phase, setPhase] = useState<"restoring" | "keeping" | "finished">("restoring");
  const [restored, setRestored] = useState<Losses>();
  const [kept, setKept] = useState(true);
  // For good: a password that is cleared may be about to be typed again.
  const [secret, setSecret] = useState(initial.secret ?? false);
  if (!secret && isProtectedHere(content)) setSecret(true);
  const stored = name !== null && !secret && kept;
  const allowLeaving = useLeaveWarning(!stored && (onlyCopy || !isUntouched(initial, content)));

  const restore = useEffectEvent(async (draftName: string) => {
    const found = await loadDraft(draftName, initial.files);
    // The paste may already be what the draft says, if only the answer to its save was lost.
    if (found && (wordsFor(found) || !isUntouched(initial, found.draft))) {
      setContent((current) => mergeDraft(initial, current, found.draft));
      setRestored({ lost: found.lost, stale: found.stale });
    }
    setPhase("keeping");
  });
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- It sets state only after reading storage.
    if (name) void restore(name);
  }, [name]);

  // A draft from before its paste was protected stays as it is. Nothing is added to it.
  const frozen = initial.secret && restored !== undefined && !content.encrypted;
  useEffect(() => {
    if (!name || phase !== "keeping" || frozen) return undefined;
    if (secret || isUntouched(initial, content)) return void clearDraft(name);
    const save = (): void => void saveDraft(name, content).then(setKept);
    save();
    // A duplicate of this tab shares its attachments, and may have removed them meanwhile.
    window.addEventListener("focus", save);
    return () => window.removeEventListener("focus", save);
  }, [name, phase, frozen, secret, initial, content]);

  function discard(): void {
    setContent({ ...withLastChoices(initial), encrypted: content.encrypted });
    setRestored(undefined);
  }

  async function finish(): Promise<void> {
    allowLeaving();
    setPhase("finished");
    if (name) await clearDraft(name);
  }

  const warning = kept ? restored && wordsFor(restored) : NOT_KEPT;
  return { warning, discard: restored && discard, finish };
}
