import { startTransition, useEffect, useState } from "react";
import type { Run } from "@/components/reader/text/rows";
import type { HighlightJob } from "./highlight.worker";
import { highlight } from "./highlighter";

type Job = Omit<HighlightJob, "language"> & { language?: string };

/** The colours of each line, once the code has been near the screen and the worker has answered. */
export function useHighlight(
  { documentId, index, language, code }: Job,
  near: boolean,
): Run[][] | undefined {
  const [result, setResult] = useState<{ language: string; code: string; runs: Run[][] }>();
  const runs = result?.code === code && result.language === language ? result.runs : undefined;

  useEffect(() => {
    if (!near || !language || runs) return undefined;
    return highlight({ documentId, index, language, code }, (answer) =>
      startTransition(() => setResult({ language, code, runs: answer })),
    );
  }, [documentId, index, language, code, near, runs]);
  return runs;
}
