// The scanning thread. `npm run generate` bundles it into lib/generated/scan-worker.js.
import { setPriority } from "node:os";
import { answerTasks } from "@/lib/platform/answer-tasks";
import { compileBlocklist } from "./blocklist";
import type { Blocklist, ScannedFile } from "./finding";
import { hashLinks, type LinkHash } from "./safe-browsing/link-hashes";
import { blocklistFindings, scanPaste, type ScannedPaste, type ScanResult } from "./scan-paste";
import { hashesOf, joinFiles } from "./text-hash";

export type Task =
  /** Without a blocklist, the last one sent applies. */
  | { name: "scan"; paste: ScannedPaste; blocklist?: Blocklist }
  /** Whether the paste holds any of these entries. */
  | { name: "match"; paste: ScannedPaste; entries: Blocklist }
  | { name: "hash-links"; files: ScannedFile[] }
  | { name: "hash-text"; files: ScannedFile[] };

export type Results = {
  scan: ScanResult;
  match: boolean;
  "hash-links": LinkHash[];
  "hash-text": string[];
};

// Readers and writers come first, and scans get the time that is left. Elsewhere than on Linux,
// this would lower the whole process.
if (process.platform === "linux") setPriority(10);

let blocklist = compileBlocklist({ version: "", words: [], domains: [], hashes: [] });

function runTask(task: Task): Results[Task["name"]] {
  if (task.name === "hash-links") return hashLinks(task.files);
  if (task.name === "hash-text") return hashesOf(joinFiles(task.files));
  if (task.name === "match")
    return blocklistFindings(task.paste, compileBlocklist(task.entries)).length > 0;
  if (task.blocklist) blocklist = compileBlocklist(task.blocklist);
  return scanPaste(task.paste, blocklist);
}

answerTasks(runTask);
