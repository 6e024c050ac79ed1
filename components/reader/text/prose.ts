import { createContext } from "react";
import type { FileReading } from "@/components/reader/file/file-reading";

const PROSE_LANGUAGES = new Set([undefined, "text", "markdown"]);

export const isProse = ({ file, original }: FileReading): boolean =>
  PROSE_LANGUAGES.has(file.language?.id) &&
  !file.name?.endsWith(".log") &&
  !original.first.hasControls;

/** Whether each line of the file runs the way of its own script. Code and logs never turn. */
export const InProse = createContext(false);
