import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { fileAnchor } from "@/components/reader/address/line-link";
import { isOnScreen, readingPlace } from "@/components/reader/scrolling/row-on-screen";
import { Button } from "@/components/ui/button";
import { counted, formatCount } from "@/components/ui/format";
import { IconButton } from "@/components/ui/icon-button";
import { ArrowDown, ArrowUp, CircleX, TriangleAlert } from "@/components/ui/icons";
import { useWindowEvent } from "@/components/ui/use-window-event";
import { countOf } from "@/lib/text/count-of";
import styles from "./log-tools.module.css";
import type { KnownOutline } from "./use-outlines";

const KINDS = [
  { name: "error", mark: "E", count: "errors", icon: CircleX },
  { name: "warning", mark: "W", count: "warnings", icon: TriangleAlert },
] as const;

type Kind = (typeof KINDS)[number];
type Step = { kind: Kind; by: 1 | -1 };

type Props = {
  file: number;
  outline: KnownOutline;
  current?: number;
  onGoTo: (line: number) => void;
};

const boxOfFile = (file: number): DOMRect | undefined =>
  document.getElementById(fileAnchor(file))?.getBoundingClientRect();

/** The line that the reader was sent to, unless they have scrolled away from it. */
function startingLine(file: number, current?: number): number {
  const row = document.querySelector(`#${fileAnchor(file)} [data-current]`);
  if (current && row && isOnScreen(row)) return current;
  const place = readingPlace();
  return place?.file === file && (boxOfFile(file)?.top ?? 0) < 0 ? place.line : 0;
}

/** It goes round at either end. 0 if there is none. */
function lineAfter(line: number, levels: string, { kind: { mark }, by }: Step): number {
  if (by > 0) return levels.indexOf(mark, line) + 1 || levels.indexOf(mark) + 1;
  const earlier = levels.slice(0, Math.max(0, line - 1));
  return earlier.lastIndexOf(mark) + 1 || levels.lastIndexOf(mark) + 1;
}

function isForThePage({
  target,
  ctrlKey,
  metaKey,
  altKey,
  defaultPrevented,
}: KeyboardEvent): boolean {
  const isTaken = target instanceof Element && target.closest("input, textarea, select, dialog");
  return !(isTaken || ctrlKey || metaKey || altKey || defaultPrevented);
}

/** Counts errors and warnings, and goes from one to the next. */
export function TroubleSteps({ file, outline, current, onGoTo }: Props): ReactNode {
  const present = KINDS.filter(({ count }) => outline[count] > 0);
  const [step, setStep] = useState<Step>();
  const kind = step?.kind ?? present[0];

  // A press waits for the rest of a long log.
  const isReady = outline.isWhole;
  const take = useEffectEvent((asked: Step) => {
    const line = lineAfter(startingLine(file, current), outline.levels, asked);
    if (line > 0) onGoTo(line);
  });
  useEffect(() => {
    if (step && isReady) take(step);
  }, [step, isReady]);

  useWindowEvent("keydown", (event) => {
    const named = present.find(({ mark }) => mark === event.key.toUpperCase());
    // Of several logs, the first that has not been scrolled past takes the key.
    if (!named || !isForThePage(event) || (boxOfFile(file)?.bottom ?? 0) < innerHeight / 4) return;
    event.preventDefault();
    setStep({ kind: named, by: event.shiftKey ? -1 : 1 });
  });

  if (!kind) return null;
  const placeAmong = ({ mark }: Kind): number | undefined =>
    current && outline.levels[current - 1] === mark
      ? countOf(mark, outline.levels.slice(0, current))
      : undefined;
  const place = step && placeAmong(kind);

  return (
    <span className={styles.steps}>
      {present.map((each) => (
        <Button
          key={each.name}
          type="button"
          look="quiet"
          data-kind={each.name}
          aria-label={counted(outline[each.count], each.name)}
          title={`Go through the ${each.count}`}
          onClick={() => setStep({ kind: each, by: 1 })}
        >
          <each.icon aria-hidden />
          <span>
            {each === kind && place && `${formatCount(place)}/`}
            {formatCount(outline[each.count])}
            <span className={styles.word}>
              {" "}
              {outline[each.count] === 1 ? each.name : each.count}
            </span>
          </span>
        </Button>
      ))}
      <span className={`needs-script ${styles.steps}`}>
        <IconButton
          label={`Previous ${kind.name}`}
          title={`Previous ${kind.name} (Shift+${kind.mark})`}
          icon={ArrowUp}
          onClick={() => setStep({ kind, by: -1 })}
        />
        <IconButton
          label={`Next ${kind.name}`}
          title={`Next ${kind.name} (${kind.mark})`}
          icon={ArrowDown}
          onClick={() => setStep({ kind, by: 1 })}
        />
      </span>
      <span className="visually-hidden" aria-live="polite">
        {place && `${kind.name} ${place} of ${outline[kind.count]}, line ${current}`}
      </span>
    </span>
  );
}
