import { type ReactNode, useEffect, useRef, useState } from "react";
import { useNear } from "@/components/reader/scrolling/use-near";
import { askWorker } from "@/components/workers/ask-worker";
import { NOT_LOADED } from "@/components/workers/messages";
import { createQueue } from "@/components/workers/queue";
import workers from "@/lib/generated/workers.json";
import { CodeBlock } from "./code-block";
import type { Drawing } from "./diagram.worker";
import styles from "./markdown.module.css";

const waiting = new Map<Element, () => Promise<void>>();
const enqueue = createQueue();

const distanceOf = (box: Element): number => Math.abs(box.getBoundingClientRect().top);

/** One at a time, since a text may have hundreds; and what is on the screen first. */
async function drawNearest(): Promise<void> {
  const [nearest] = [...waiting].toSorted(([a], [b]) => distanceOf(a) - distanceOf(b));
  if (!nearest) return;
  const [box, draw] = nearest;
  waiting.delete(box);
  await draw();
}

/** Shown as an image: in one, a browser runs no script, follows no link and loads nothing. */
export function Diagram({ code }: { code: string }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const isNear = useNear(box);
  const [latest, setLatest] = useState<{ of: string; outcome: Drawing | string }>();
  const outcome = latest?.of === code ? latest.outcome : undefined;

  useEffect(() => {
    if (!isNear || outcome || !box.current) return undefined;
    const stop = new AbortController();
    waiting.set(box.current, async () => {
      if (stop.signal.aborted) return;
      const drawn = await askWorker<Drawing>(workers.diagram, code, stop.signal).catch(
        () => NOT_LOADED,
      );
      if (!stop.signal.aborted) setLatest({ of: code, outcome: drawn });
    });
    void enqueue(drawNearest);
    return () => stop.abort();
  }, [code, isNear, outcome]);

  if (typeof outcome !== "object") {
    return (
      // Code that is about to become a picture is not searched.
      <div ref={box} data-unsearched={outcome ? undefined : ""}>
        <CodeBlock code={code} problem={outcome && `This diagram is shown as code. ${outcome}`} />
      </div>
    );
  }
  const { light, dark, width, height, colorScheme } = outcome;
  return (
    <div ref={box} className={styles.diagram}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It may scroll sideways. */}
      <figure tabIndex={0} style={{ colorScheme }}>
        <picture>
          <source media="screen and (prefers-color-scheme: dark)" srcSet={dark} />
          <img
            src={light}
            alt={`Diagram: ${code}`}
            width={Math.ceil(width)}
            height={Math.ceil(height)}
            // A wide one shrinks, but not until it cannot be read.
            style={{ minWidth: Math.ceil(width * 0.6) }}
            onError={() => setLatest({ of: code, outcome: "The browser could not draw it." })}
          />
        </picture>
      </figure>
    </div>
  );
}
