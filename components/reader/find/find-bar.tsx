import { ChevronDown, ChevronUp, X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, type Ref, useEffect, useState } from "react";
import { parseHash } from "@/components/reader/text/line-link";
import { readingPlace } from "@/components/reader/text/row-on-screen";
import type { ShownText } from "@/components/reader/text/shown-text";
import type { Spot } from "@/components/reader/text/spot";
import { goToLines } from "@/components/reader/use-line-links";
import { IconButton } from "@/components/ui/icon-button";
import styles from "./find-bar.module.css";
import type { Found } from "./found";
import { type Hit, search } from "./search";

const TYPING_PAUSE_MS = 120;

type Props = {
  ref: Ref<HTMLInputElement>;
  texts: ShownText[];
  /** What to mark, and the match to go to. */
  onFound: (found?: Found, spot?: Spot) => void;
  onClose: () => void;
};

type Result = { query: string; hits: Hit[] | "failed"; position: number };

function spotOf(hits: Hit[], position: number): Spot | undefined {
  const hit = hits.find(({ total }) => total > position);
  if (!hit) return undefined;
  const match = position - (hit.total - hit.count);
  return { file: hit.file, block: hit.block, match, line: hit.lines[match] ?? 0 };
}

/** The first match in the reader's block or after it, or else the very first. */
function firstFromHere(hits: Hit[]): number {
  const { file = 0, block = 0 } = readingPlace() ?? {};
  const hit = hits.find((each) => each.file > file || (each.file === file && each.block >= block));
  return hit ? hit.total - hit.count : 0;
}

function statusOf({ hits, position }: Result): string {
  if (hits === "failed") return "Not all loaded";
  const total = hits.at(-1)?.total;
  return total
    ? `${(position + 1).toLocaleString("en")} of ${total.toLocaleString("en")}`
    : "No matches";
}

/** Typing `#L12` or `#L12-20` is how a keyboard links to lines. */
const isLineLink = (query: string): boolean => parseHash(query) !== undefined;

export function FindBar({ ref, texts, onFound, onClose }: Props): ReactNode {
  const [query, setQuery] = useState("");
  const [result, setResult] = useState<Result>();

  useEffect(() => {
    if (isLineLink(query)) return undefined;
    const stop = new AbortController();
    async function run(): Promise<void> {
      const hits = query
        ? await search(texts, query, stop.signal).catch(() => "failed" as const)
        : [];
      if (stop.signal.aborted) return;
      const position = hits === "failed" ? 0 : firstFromHere(hits);
      setResult({ query, hits, position });
      onFound(
        query ? { query } : undefined,
        hits === "failed" ? undefined : spotOf(hits, position),
      );
    }
    const timer = setTimeout(() => void run(), TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [texts, query, onFound]);

  const current = result?.query === query ? result : undefined;
  const hits = Array.isArray(current?.hits) ? current.hits : [];
  const total = hits.at(-1)?.total ?? 0;

  function step(by: number): void {
    if (isLineLink(query)) return goToLines(query);
    if (!current || total === 0) return;
    const position = (current.position + by + total) % total;
    setResult({ ...current, position });
    onFound({ query }, spotOf(hits, position));
  }

  function onKeyDown({ key, shiftKey }: KeyboardEvent): void {
    if (key === "Enter") step(shiftKey ? -1 : 1);
    if (key === "Escape") onClose();
  }

  return (
    <search className={`not-printed ${styles.bar}`}>
      <input
        ref={ref}
        type="search"
        aria-label="Find in the paste"
        placeholder="Find, or #L12"
        enterKeyHint="search"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        value={query}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={onKeyDown}
      />
      <output>
        {query && (isLineLink(query) ? "Enter to go" : current ? statusOf(current) : "Searching…")}
      </output>
      <IconButton label="Previous match" icon={ChevronUp} onClick={() => step(-1)} />
      <IconButton label="Next match" icon={ChevronDown} onClick={() => step(1)} />
      <IconButton label="Close find" icon={X} onClick={onClose} />
    </search>
  );
}
