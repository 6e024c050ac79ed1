import { textOf } from "@/lib/pastes/decode";
import { languageName } from "@/lib/pastes/languages";
import type { PageOutcome } from "./page-handoff";
import { problemOf, type Refusal } from "./problems";

// What pages are given: plain values that can cross to the browser.

export type FileView = { name: string | null; language: string | null; size: number; text: string };

export type PasteView = {
  key: string;
  title: string | null;
  expiresAt: string | null;
  /** It has just burned, so this copy is the last. */
  burned: boolean;
  files: FileView[];
};

export type RefusalView = { refused: Refusal["refused"]; detail: string; burns: boolean };

export type OutcomeView = PasteView | RefusalView;

export function viewOf(outcome: PageOutcome): OutcomeView {
  if ("refused" in outcome) {
    const burns = "burns" in outcome ? outcome.burns : outcome.refused === "reveal_required";
    return { refused: outcome.refused, detail: problemOf(outcome).detail, burns };
  }
  return {
    key: outcome.key,
    title: outcome.title,
    expiresAt: outcome.expiresAt?.toISOString() ?? null,
    burned: outcome.burnAfterReading,
    files: outcome.files.map((file) => ({
      name: file.name,
      language: file.language && languageName(file.language),
      size: file.size,
      text: textOf(file),
    })),
  };
}
