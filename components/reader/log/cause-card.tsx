import { type MouseEvent, type ReactNode, use, useId } from "react";
import { EditMark } from "@/components/reader/address/line-link";
import { rawLinkOf } from "@/components/reader/file/file-reading";
import { BLOCK_LENGTH, cutBlocks } from "@/components/reader/text/blocks";
import { invisibleLabel, invisibleStretches } from "@/components/reader/text/invisible";
import { ArrowRight } from "@/components/ui/icons";
import { lineId } from "@/lib/pastes/paths";
import { lineEndOf } from "@/lib/text/line-end";
import type { Candidate } from "@/lib/text/logs/overview";
import type { FileView, PasteView } from "@/lib/web/view/paste-view";
import styles from "./cause-card.module.css";

const RAW_CONTEXT = 5;
const DOUBLE_CLICK_MS = 300;

/** Each run of invisible characters gives way to its code, so it can hide or turn round nothing. */
function plainly(text: string): ReactNode[] {
  let shown = 0;
  const parts = invisibleStretches(text).flatMap(({ start, end }) => {
    const before = text.slice(shown, start);
    shown = end;
    return [before, <small key={start}>{`<${invisibleLabel(text.slice(start, end))}>`}</small>];
  });
  return [...parts, text.slice(shown)];
}

/** Without scripts, only a file's first block is sure to have anchors. */
function hasAnchor({ text }: FileView, line: number): boolean {
  const [first] = cutBlocks(text.slice(0, BLOCK_LENGTH + 1), lineEndOf(text));
  return line < (first?.nextLine ?? 0) + (first?.source === text ? 1 : 0);
}

function rawLinesLink(key: string, file: FileView, { firstLine, lastLine }: Candidate): string {
  const link = rawLinkOf(key, file);
  // `?lines` counts by LF alone.
  if (lineEndOf(file.text) === "\r") return link;
  const lines = `${Math.max(1, firstLine - RAW_CONTEXT)}-${lastLine + RAW_CONTEXT}`;
  return `${link}${link.includes("?") ? "&" : "?"}lines=${lines}`;
}

type LinkProps = { paste: PasteView; to: Candidate; children: ReactNode };

function LineLink({ paste, to, children }: LinkProps): ReactNode {
  const file = paste.files[to.file] as FileView;
  const isAnchored = hasAnchor(file, to.line);
  const place = (
    <span className={styles.place}>
      {paste.files.length > 1 && <bdi>{file.name}</bdi>} <span>{`Line ${to.line}`}</span>{" "}
    </span>
  );
  return (
    <>
      <a
        href={`#${lineId(to.file, to.line)}${use(EditMark)}`}
        target="_self"
        className={isAnchored ? undefined : "needs-script"}
      >
        {place}
        {children}
      </a>
      {!isAnchored && (
        <noscript>
          {/* A text that cannot be fetched again has nowhere else to be seen. */}
          <a href={paste.fetchable ? rawLinesLink(paste.key, file, to) : undefined}>
            {place}
            {children}
          </a>
        </noscript>
      )}
    </>
  );
}

/** The passage is no link itself, because text in a link cannot be selected. */
function followUnlessSelecting({ currentTarget, nativeEvent }: MouseEvent): void {
  const isMouse = (nativeEvent as PointerEvent).pointerType !== "touch";
  const link = currentTarget.parentElement?.querySelector("a");
  setTimeout(() => getSelection()?.isCollapsed && link?.click(), isMouse ? DOUBLE_CLICK_MS : 0);
}

export function CauseCard({ paste }: { paste: PasteView }): ReactNode {
  const headingId = useId();
  const { cause, run } = paste;
  // A command that succeeds may well print errors on its way.
  if (!cause || run?.exitCode === 0) return null;
  const { quote, others } = cause;
  return (
    <section className={styles.card} aria-labelledby={headingId}>
      <header>
        <h2 id={headingId}>Likely cause</h2>{" "}
        <LineLink paste={paste} to={cause}>
          <ArrowRight size={16} aria-hidden />
        </LineLink>
      </header>
      {/* oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- The link above it takes the keys. */}
      <pre dir="ltr" onClick={followUnlessSelecting}>
        {quote.map(({ number, text }) => {
          const Line = number === cause.line ? "strong" : "span";
          return (
            <Line key={number}>
              {plainly(text)}
              {"\n"}
            </Line>
          );
        })}
      </pre>
      {others.length > 0 && (
        <details>
          <summary>
            {others.length > 1
              ? `${others.length} other possible causes`
              : "Another possible cause"}
          </summary>
          <ul>
            {others.map((other) => (
              <li key={lineId(other.file, other.line)}>
                <LineLink paste={paste} to={other}>
                  <samp dir="ltr">{plainly(other.summary)}</samp>
                </LineLink>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
