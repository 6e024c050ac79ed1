import { type ReactNode, use } from "react";
import { hashOf } from "@/components/reader/address/line-link";
import { titleOf } from "@/components/reader/heading/titles";
import { expiryInWords, formatSize, visitsInWords } from "@/components/ui/format";
import { Pin } from "@/components/ui/icons";
import { Time } from "@/components/ui/time/time";
import { editMark, pagePath, statsPath } from "@/lib/pastes/paths";
import { languageName } from "@/lib/text/languages";
import type { ListedPaste } from "@/lib/web/my-pastes";
import { AccessMarks } from "./access-marks";
import { SelectionContext, Tick } from "./list-form";
import { isMarked, Marked } from "./marked";
import { RawMatchLink } from "./raw-match-link";
import styles from "./rows.module.css";
import { firstPageOf, type View } from "./view";
import { ViewLink } from "./view-link";

/** A later expiry is no news: most pastes are kept for a year. */
const SOON_MS = 31 * 86_400_000;
/** In letters. A tag's border takes as much room as three more. */
const ROOM_FOR_TAGS = 20;

type Props = { paste: ListedPaste; view: View; now: number; onShow: (view: View) => void };

/** The heading of a row, and the quieter words that follow it. */
function namesOf(paste: ListedPaste, query: string): { name: string; aside: string } {
  const { key, title, firstLine, files, gate } = paste;
  if (gate.encrypted) return { name: `Paste ${key}`, aside: "" };
  const isNamed = title !== null || files[0]?.name || paste.run?.command;
  const name = !isNamed && firstLine ? firstLine : titleOf(paste);
  const found = files.flatMap((file) =>
    file.name && !name.includes(file.name) && isMarked(file.name, query) ? file.name : [],
  );
  const opening = title === null && firstLine !== name ? firstLine : null;
  return { name, aside: found.join(", ") || (opening ?? "") };
}

function languagesOf({ files }: ListedPaste): string {
  const names = files.map(({ language, isPicture }) =>
    isPicture ? "Image" : languageName(language ?? "text"),
  );
  return [...new Set(names)].join(", ");
}

/** A few whole tags say more than many stumps. */
function Tags({ paste: { tags, match }, view, onShow }: Omit<Props, "now">): ReactNode {
  const found = tags.filter((tag) => isMarked(tag, view.q) || tag === view.tag);
  const ordered = [...new Set([...found, ...tags])];
  const fitting = ordered.filter(
    (_, last) => ordered.slice(0, last + 1).join("   ").length <= ROOM_FOR_TAGS,
  );
  const shown = Math.max(1, fitting.length, match ? 0 : found.length);
  const rest = ordered.slice(shown);
  return (
    <span className={styles.tags}>
      {ordered.slice(0, shown).map((tag) => (
        <ViewLink key={tag} view={{ ...firstPageOf(view), tag }} onFollow={onShow} title={tag}>
          <Marked text={tag} query={view.q} />
        </ViewLink>
      ))}
      {rest.length > 0 && <span title={rest.join(", ")}>+{rest.length}</span>}
    </span>
  );
}

export function PasteRow({ paste, view, now, onShow }: Props): ReactNode {
  const { key, files, match, pinned, expiresAt } = paste;
  const { name, aside } = namesOf(paste, view.q);
  const line = match
    ? hashOf({ file: match.file, from: match.line, to: match.line }) + editMark(paste.editedAt)
    : "";
  const { pending } = use(SelectionContext);
  const matchId = `match-${key}`;
  return (
    <li className={styles.row} data-pinned={pinned}>
      <Tick pasteKey={key} name={name} />
      <a
        className={styles.open}
        href={pagePath(key) + line}
        data-row={key}
        aria-describedby={match ? matchId : undefined}
      >
        <span className={styles.names}>
          <strong dir="auto">
            <Marked text={name} query={view.q} />
          </strong>
          {aside && (
            <span dir="auto">
              <Marked text={aside} query={view.q} />
            </span>
          )}
        </span>
        <AccessMarks paste={paste} />
      </a>
      <span className={styles.facts}>
        {paste.author && (
          <bdi className={styles.author} title={paste.author}>
            {paste.author}
          </bdi>
        )}
        <span className={styles.language}>
          {paste.gate.encrypted ? "Link lacks key" : languagesOf(paste)}
        </span>
        {expiresAt && Date.parse(expiresAt) - now < SOON_MS && (
          <span className={styles.expiry}>
            <Time at={expiresAt} words={expiryInWords(expiresAt, now)} />
          </span>
        )}
        <Tags {...{ paste, view, onShow }} />
        <span className={styles.size}>{formatSize(paste.size)}</span>
      </span>
      <a className={styles.visits} href={statsPath(key)} title="Statistics">
        {visitsInWords(paste.visits)}
      </a>
      <span className={styles.time}>
        <Time at={paste.createdAt} />
      </span>
      <button
        className={styles.pin}
        name={pinned ? "unpin" : "pin"}
        value={key}
        aria-label={`Pin ${name}`}
        aria-pressed={pinned}
        aria-disabled={pending}
        title={pinned ? "Unpin" : "Pin to the top"}
      >
        <Pin aria-hidden />
      </button>
      {match && (
        <p id={matchId} className={styles.match}>
          <span>
            {files.length > 1 && <bdi>{files[match.file]?.name}</bdi>} Line {match.line}
          </span>
          <code dir="auto">
            <Marked text={match.excerpt} query={view.q} />
          </code>
          <RawMatchLink paste={paste} query={view.q} />
        </p>
      )}
    </li>
  );
}
