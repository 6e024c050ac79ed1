import { answerJobs } from "@/components/workers/answer-jobs";
import { type LaidOutPatch, layOut } from "./chunks";
import { parsePatch } from "./parse-patch";
import { Kind } from "./patch";

/** Each is an object that the page's thread has to take in. */
const MOST_ENTRIES = 50_000;

answerJobs((text: string): LaidOutPatch | string => {
  const patch = parsePatch(text);
  const { files, commits, kinds } = patch;
  // As from `--word-diff`, whose lines would pass for unchanged ones.
  const hasNoSigns =
    kinds.includes(Kind.miscountedHunk) &&
    files.every(({ added, removed }) => added + removed === 0);
  if (files.length === 0 || hasNoSigns) return "It holds no changes in the unified format.";
  if (files.length + commits.length > MOST_ENTRIES) return "It changes too many files.";
  return layOut(patch);
});
