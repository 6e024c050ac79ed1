import { Fragment, type ReactNode, useEffect, useRef, useState } from "react";
import { useHighlight } from "@/components/reader/highlight/use-highlight";
import { useNear } from "@/components/reader/scrolling/use-near";
import { unseenAfter } from "@/components/reader/text/invisible";
import { pieces } from "@/components/reader/text/pieces";
import pieceStyles from "@/components/reader/text/pieces.module.css";
import type { Run } from "@/components/reader/text/rows";
import { copyText } from "@/components/ui/clipboard";
import { IconButton } from "@/components/ui/icon-button";
import { Check, Copy, X } from "@/components/ui/icons";
import { withoutDirectionControls } from "./direction";
import styles from "./markdown.module.css";

/** A block is drawn in one go, and each colour or label in it is an element. */
const LONGEST_COLOURED = 30_000;
const MOST_LABELS = 200;
const TOLD_MS = 2000;

function CopyCode({ code }: { code: string }): ReactNode {
  const [outcome, setOutcome] = useState<{ isCopied: boolean }>();
  useEffect(() => {
    if (!outcome) return undefined;
    const timer = setTimeout(() => setOutcome(undefined), TOLD_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const icon = outcome ? (outcome.isCopied ? Check : X) : Copy;

  return (
    <span className={`not-printed ${styles.copy}`} data-unsearched>
      <IconButton
        label="Copy code"
        icon={icon}
        onClick={() => void copyText(code).then((isCopied) => setOutcome({ isCopied }))}
      />
      <span className="visually-hidden" aria-live="polite">
        {outcome && (outcome.isCopied ? "Copied" : "Could not copy")}
      </span>
    </span>
  );
}

function linesOf(code: string, runs: Run[][] = []): ReactNode {
  if (unseenAfter(code, MOST_LABELS) !== undefined) return withoutDirectionControls(code);
  const lines = runs.length > 0 ? code.split("\n") : [code];
  return lines.map((line, index) => (
    <Fragment key={index}>
      {index > 0 && "\n"}
      {pieces(
        line,
        { start: 0, end: line.length },
        { runs: runs[index] ?? [], marks: [], links: [] },
      )}
    </Fragment>
  ));
}

type Props = { code: string; language?: string; problem?: string };

export function CodeBlock({ code, language, problem }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const isNear = useNear(box);
  // The first block of a document starts afresh, whichever that is.
  const job = { documentId: "code", index: 0, language, code };
  const runs = useHighlight(job, isNear && code.length <= LONGEST_COLOURED);

  return (
    <div ref={box} className={styles.code}>
      <pre className={pieceStyles.pieces} dir="ltr">
        <code>{linesOf(code, runs)}</code>
      </pre>
      <CopyCode code={code} />
      {problem && <small data-unsearched>{problem}</small>}
    </div>
  );
}
