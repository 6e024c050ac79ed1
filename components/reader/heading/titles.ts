import type { FileView, PasteView, RunView } from "@/lib/web/view/paste-view";
import { RECONNECTING, runInWords, type RunState, stateOf } from "./run-words";

type Titled = Pick<PasteView, "title"> & {
  files: Pick<FileView, "name">[];
  run?: Pick<RunView, "command"> | null;
};

export const titleOf = ({ title, files, run }: Titled): string =>
  title ??
  run?.command ??
  (files.length > 1 ? `${files[0]?.name} and ${files.length - 1} more` : files[0]?.name) ??
  "Untitled";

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
