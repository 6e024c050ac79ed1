import type { ReactNode } from "react";
import { invisibleLabel, invisibleStretches, type Stretch } from "./invisible";
import type { Pen } from "./pen";
import type { Run } from "./rows";

export type Mark = Stretch & { current: boolean };

/** What lies over a row's text. Each list is in order. */
export type Layers = { runs: Run[]; marks: Mark[]; links: Stretch[] };

const STYLES = ["bold", "italic", "underline", "struck"] as const;

function styled(pen: Pen | undefined, text: ReactNode, key: number): ReactNode {
  if (!pen) return text;
  const ink = pen.ink ?? (pen.faint ? "grey" : undefined);
  const paper = pen.inverse ? (ink ?? "plain") : pen.paper;
  const style = STYLES.filter((name) => pen[name]).join(" ");
  if (!ink && !paper && !style) return text;
  return (
    <span
      key={key}
      data-tone={paper ?? ink}
      data-filled={paper && ""}
      data-style={style || undefined}
    >
      {text}
    </span>
  );
}

/** HTML cannot hold a NUL or a CR. Copying reads the text itself, so only the length matters here. */
const labelled = (unseen: string, key: number): ReactNode => (
  <span key={key} data-invisible={invisibleLabel(unseen)}>
    {unseen.replaceAll("\0", "\uFFFD").replaceAll("\r", "\uFFFD")}
  </span>
);

const linked = (href: string, content: ReactNode, key: number): ReactNode => (
  <a key={key} href={href} target="_blank" rel="nofollow ugc noreferrer" draggable={false}>
    {content}
  </a>
);

/** Returns a function that finds the stretch at an offset, for offsets that only ever grow. */
function walk<T extends { start?: number; end: number }>(
  stretches: T[],
): (offset: number) => T | undefined {
  let index = 0;
  return (offset) => {
    while ((stretches[index]?.end ?? Infinity) <= offset) index++;
    const stretch = stretches[index];
    return (stretch?.start ?? 0) <= offset ? stretch : undefined;
  };
}

/** A part of the text, split wherever a colour, a match, a link or an invisible character begins or ends. */
export function pieces(text: string, part: Stretch, { runs, marks, links }: Layers): ReactNode {
  const invisible = invisibleStretches(text);
  const edges = [
    ...runs.map(({ end }) => end),
    ...[...marks, ...invisible, ...links].flatMap(({ start, end }) => [start, end]),
  ];
  if (edges.length === 0) return text.slice(part.start, part.end);

  const starts = [...new Set([part.start, ...edges])]
    .filter((edge) => edge >= part.start && edge < part.end)
    .toSorted((a, b) => a - b);
  const [runAt, markAt] = [walk(runs), walk(marks)];
  const [invisibleAt, linkAt] = [walk(invisible), walk(links)];
  const all: ReactNode[] = [];
  let inLink: ReactNode[] = [];
  for (const [index, start] of starts.entries()) {
    const piece = text.slice(start, starts[index + 1] ?? part.end);
    const [mark, link] = [markAt(start), linkAt(start)];
    const content = invisibleAt(start)
      ? labelled(piece, start)
      : styled(runAt(start)?.pen, piece, start);
    (link ? inLink : all).push(
      mark ? (
        <mark key={start} aria-current={mark.current || undefined}>
          {content}
        </mark>
      ) : (
        content
      ),
    );
    if (link?.end !== start + piece.length) continue;
    all.push(linked(text.slice(link.start, link.end), inLink, link.start));
    inLink = [];
  }
  return all;
}
