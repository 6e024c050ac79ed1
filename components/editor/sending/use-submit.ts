import { useEffect, useRef, useState } from "react";
import { sizeOfAll } from "@/components/editor/files/size-of";
import { formatSize } from "@/components/ui/format";
import { waitAtMost } from "@/components/ui/wait-at-most";
import type { EditorContent } from "@/lib/web/editor/editor-content";
import type { Failure } from "@/lib/web/editor/failure";
import type { Notice } from "./failure-notice";
import type { Sending } from "./send";

export type Submit = (
  content: EditorContent,
  sending: Sending,
) => Promise<{ failure: Failure } | { proceed: () => void }>;

type Options = {
  submit: Submit;
  maxBytes: number;
  /** The page waits a moment for this before it moves on. */
  onSaved: () => Promise<void>;
  onFailure: (notice: Notice | undefined) => void;
};

/** Only then is there a button to stop, so that no double tap meets it. */
const SLOW_MS = 4000;
const TIDYING_MS = 2000;

export function whyTooLarge({ files }: EditorContent, maxBytes: number): string | undefined {
  const excess = sizeOfAll(files) - maxBytes;
  if (excess <= 0) return undefined;
  return `The paste is ${formatSize(excess)} too large. The limit is ${formatSize(maxBytes)}.`;
}

type Check = () => Promise<Failure | undefined>;

export function useSubmit({ submit, maxBytes, onSaved, onFailure }: Options): {
  /** The share sent so far; undefined while nothing is being sent. */
  progress?: number;
  start: (content: EditorContent, check?: Check) => Promise<void>;
} {
  const [progress, setProgress] = useState<number>();
  // Fields are inert while sending, which takes their focus.
  const focused = useRef<Element>(null);
  useEffect(() => {
    if (progress === undefined && focused.current instanceof HTMLElement) focused.current.focus();
  }, [progress]);

  async function start(content: EditorContent, check?: Check): Promise<void> {
    if (progress !== undefined) return;
    const refusal = whyTooLarge(content, maxBytes);
    onFailure(refusal ? { detail: refusal } : undefined);
    if (refusal) return;
    focused.current = document.activeElement;
    setProgress(0);
    const stopper = new AbortController();
    const stop = (): void => stopper.abort();
    const slow = setTimeout(() => onFailure({ detail: "This is taking a while.", stop }), SLOW_MS);
    // The check is not awaited here, because `submit` must start within the click to copy a link.
    const outcome = await submit(content, {
      onProgress: setProgress,
      objection: check?.(),
      signal: stopper.signal,
    });
    clearTimeout(slow);
    if ("failure" in outcome) {
      onFailure(outcome.failure);
      setProgress(undefined);
      return;
    }
    await waitAtMost(onSaved(), TIDYING_MS);
    outcome.proceed();
  }

  return { progress, start };
}
