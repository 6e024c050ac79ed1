import { startTransition, useEffect, useState } from "react";
import type { Row, Run } from "@/components/reader/text/rows";
import type { ShownText } from "@/components/reader/text/shown-text";
import { highlight } from "./highlighter";

/** The colours of each row, once the block has been near the screen and the worker has answered. */
export function useHighlight(
  { document, language }: ShownText,
  index: number,
  rows: Row[],
  near: boolean,
): Run[][] | undefined {
  const [result, setResult] = useState<{ rows: Row[]; runs: Run[][] }>();
  const runs = result?.rows === rows ? result.runs : undefined;

  useEffect(() => {
    if (!near || !language || runs) return undefined;
    const code = rows
      .map(({ text }) => text)
      .join("")
      .replace(/\n$/, "");
    return highlight({ documentId: document.id, index, language, code }, (answer) =>
      startTransition(() => setResult({ rows, runs: answer })),
    );
  }, [document, language, index, rows, near, runs]);
  return runs;
}
