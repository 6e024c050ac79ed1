import type { ReactNode } from "react";
import { rawPath } from "@/lib/pastes/paths";
import type { Match } from "@/lib/text/search/find";
import { markedParts } from "@/lib/text/search/marks";
import type { ListedPaste } from "@/lib/web/my-pastes";

/** From the first mark to the last, in whole words: a browser finds no part of one. */
function wordsToFind(excerpt: string, query: string): string {
  const parts = markedParts(excerpt.replace(/^…|…$/g, ""), query);
  return parts
    .map(({ text, marked }, index) => {
      if (marked) return text;
      if (index === 0) return text.split(/[\s"]/).at(-1);
      return index === parts.length - 1 ? text.split(/[\s"]/)[0] : text;
    })
    .join("");
}

type Props = { paste: ListedPaste; query: string };

/** Few enough before the match that a phone shows it without scrolling. */
const [LINES_BEFORE, LINES_AFTER] = [5, 50];

/** To `?lines=`, a file with only CRs is one line. */
const linesAround = ({ line, countedByCr }: Match): string =>
  countedByCr ? "" : `?lines=${Math.max(1, line - LINES_BEFORE)}-${line + LINES_AFTER}`;

/** Without scripts a paste's page has only its start. The browser marks the words, even in a long line. */
export function RawMatchLink({ paste, query }: Props): ReactNode {
  const { key, files, match, gate, hidden } = paste;
  if (!match || gate.locked || gate.burns || hidden) return null;
  const path = rawPath(key, files.length > 1 ? files[match.file]?.name : null);
  const words = encodeURIComponent(wordsToFind(match.excerpt, query)).replaceAll("-", "%2D");
  return (
    <noscript>
      {" "}
      <a href={`${path}${linesAround(match)}#:~:text=${words}`}>Find in raw text</a>
    </noscript>
  );
}
