import { useEffect, useState } from "react";
import { type EditorContent, isBlank, protectionOfForm } from "@/lib/web/editor/editor-content";
import type { Failure } from "@/lib/web/editor/failure";
import { checkContent, loadChecker } from "./check-content";
import type { Suspicions } from "./suspicions";

export function useSecretCheck(
  content: EditorContent,
  locked = false,
): {
  /** Undefined while there is nothing to ask about. */
  suspicions?: Suspicions;
  check: () => Promise<Failure | undefined>;
  dismiss: () => void;
} {
  const [suspicions, setSuspicions] = useState<Suspicions>();
  // Sharing a secret is what a protected paste is for, but all of a site's members are too many.
  const { secret, gated } = protectionOfForm(content);
  const exposed =
    !content.encrypted &&
    !(content.visibility === "members" ? gated : secret) &&
    !(locked && !content.unlock);
  const needed = exposed && !content.files.every(isBlank);
  useEffect(() => {
    if (needed) loadChecker();
  }, [needed]);

  async function check(): Promise<Failure | undefined> {
    const found = needed ? await checkContent(content) : undefined;
    if (!found) return undefined;
    setSuspicions(found);
    return { detail: "Nothing has been sent." };
  }

  return { suspicions, check, dismiss: () => setSuspicions(undefined) };
}
