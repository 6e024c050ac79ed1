import { useEffect, useState } from "react";
import type { Failure } from "@/lib/http/editor/failure";
import { type EditorContent, isBlank, isProtected } from "@/lib/http/input/editor-content";
import { checkFiles, loadChecker } from "./check-files";
import type { Suspicion } from "./suspicion";

export function useSecretCheck(
  content: EditorContent,
  locked = false,
): {
  /** Never empty: undefined while there is nothing to ask about. */
  suspicions?: Suspicion[];
  check: () => Promise<Failure | undefined>;
  dismiss: () => void;
} {
  const [suspicions, setSuspicions] = useState<Suspicion[]>();
  // Sharing a secret is what a protected paste is for.
  const exposed = !isProtected(content) && !(locked && !content.unlock);
  const needed = exposed && !content.files.every(isBlank);
  useEffect(() => {
    if (needed) loadChecker();
  }, [needed]);

  async function check(): Promise<Failure | undefined> {
    const found = needed ? await checkFiles(content.files) : [];
    if (found.length === 0) return undefined;
    setSuspicions(found);
    return { detail: "Nothing has been sent." };
  }

  return { suspicions, check, dismiss: () => setSuspicions(undefined) };
}
