import type { Root } from "hast";
import { startTransition, useEffect, useId, useState } from "react";
import workers from "@/lib/generated/workers.json";
import { MAX_CHARACTERS, MAX_SECONDS } from "./limits";
import type { MarkdownJob } from "./parse-markdown";

type Outcome = Root | { failure: string };

const TOO_LONG = {
  failure: `The preview takes up to ${MAX_CHARACTERS.toLocaleString("en")} characters, and this text has more.`,
};
const TOO_INTRICATE = { failure: "This text is too intricate to preview." };
const NOT_LOADED = { failure: "The preview could not be loaded. Check your connection." };

/** Parses in a worker, which can be stopped. Undefined while it works. */
export function useMarkdown(text: string): Outcome | undefined {
  const idPrefix = `md${useId()}`;
  const [parsed, setParsed] = useState<{ text: string; outcome: Outcome }>();
  const tooLong = text.length > MAX_CHARACTERS;

  useEffect(() => {
    if (tooLong) return;
    const worker = new Worker(workers.markdown, { type: "module" });
    let timer: ReturnType<typeof setTimeout> | undefined;

    function stop(): void {
      clearTimeout(timer);
      worker.terminate();
    }
    function finish(outcome: Outcome): void {
      stop();
      startTransition(() => setParsed({ text, outcome }));
    }

    worker.onerror = () => finish(NOT_LOADED);
    worker.onmessage = ({ data }: MessageEvent<"started" | Root | null>) => {
      // Timed from here, so that a slow download is not blamed on the text.
      if (data === "started") timer = setTimeout(() => finish(TOO_INTRICATE), MAX_SECONDS * 1000);
      else finish(data ?? TOO_INTRICATE);
    };
    worker.postMessage({ text, idPrefix } satisfies MarkdownJob);
    return stop;
  }, [text, tooLong, idPrefix]);

  if (tooLong) return TOO_LONG;
  return parsed?.text === text ? parsed.outcome : undefined;
}
