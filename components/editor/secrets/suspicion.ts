import type { EditorFile } from "@/lib/http/input/editor-content";

export const REDACTED = "[REDACTED]";

/** What one file seems to give away. */
export type Suspicion = {
  /** The file as it would be with all of its secrets redacted. */
  redacted: EditorFile;
  position: number;
  count: number;
  /** The first few, each with what stands beside it on its line. */
  places: { kind: string; line: number; before: string; after: string }[];
};
