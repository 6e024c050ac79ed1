import type { PasteView } from "@/lib/web/view/paste-view";
import { titleOf } from "./heading";
import { RECONNECTING, runInWords, type RunState, stateOf } from "./run-words";

/** A narrow tab shows little more than this. */
const MARKS: Record<RunState, string> = {
  live: "● ",
  passed: "✓ ",
  failed: "✗ ",
  abandoned: "",
  ended: "",
};

/** Less the site's name. */
export function tabTitleOf(paste: PasteView, isCutOff = false): string {
  const { run } = paste;
  const state = isCutOff ? RECONNECTING : run && MARKS[stateOf(run)] + runInWords(run);
  return [...new Set([state, titleOf(paste), run?.command])].filter(Boolean).join(" · ");
}
