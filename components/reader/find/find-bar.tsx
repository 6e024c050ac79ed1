import { type KeyboardEvent, type ReactNode, type Ref, use } from "react";
import { EditMark } from "@/components/reader/address/line-link";
import { goToLines } from "@/components/reader/address/use-line-links";
import type { ShownText } from "@/components/reader/text/shown-text";
import { formatCount } from "@/components/ui/format";
import { IconButton } from "@/components/ui/icon-button";
import { ChevronDown, ChevronUp, X } from "@/components/ui/icons";
import styles from "./find-bar.module.css";
import { FindOptions } from "./find-options";
import type { OnFound } from "./found";
import type { Query } from "./query";
import { MOST_MATCHES } from "./search";
import { type Asked, isLineLink } from "./use-query";
import { type Result, useSearch } from "./use-search";

type Props = {
  ref: Ref<HTMLInputElement>;
  texts: ShownText[];
  query: Asked;
  onChange: (query: Query) => void;
  onFound: OnFound;
  onBlur: () => void;
  onClose: () => void;
};

function statusOf(query: Query, result?: Result): string {
  if (!query.text) return "";
  if (isLineLink(query)) return "Enter to go";
  if (!result?.found) return result?.problem ?? "Searching…";
  const { position, found } = result;
  if (found.total === 0 && found.byLevel) return "No matches at this level";
  // The source may have some: in a comment, a link's address or a formula.
  if (found.total === 0) return found.inViews > 0 ? "None in this view" : "No matches";
  const total = formatCount(found.total) + (found.total >= MOST_MATCHES ? "+" : "");
  if (position === undefined) return `${total} ${found.total === 1 ? "match" : "matches"}`;
  return `${formatCount(position + 1)} of ${total}`;
}

export function FindBar(props: Props): ReactNode {
  const { ref, texts, query, onChange, onFound, onBlur, onClose } = props;
  const { result, step } = useSearch(texts, query, onFound);
  const mark = use(EditMark);

  function go(by: 1 | -1): void {
    if (isLineLink(query)) goToLines(query.text, mark);
    // Asks again, since the connection may be back.
    else if (result?.problem) onChange(query);
    else step(by);
  }

  function onKeyDown({ key, shiftKey, target, nativeEvent }: KeyboardEvent): void {
    // An input method uses both keys itself.
    if (nativeEvent.isComposing) return;
    if (key === "Enter" && target instanceof HTMLInputElement) go(shiftKey ? -1 : 1);
    if (key === "Escape") onClose();
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- It listens for the controls inside.
    <search className={`not-printed ${styles.bar}`} onKeyDown={onKeyDown} onBlur={onBlur}>
      <div className={styles.field}>
        <input
          ref={ref}
          type="search"
          aria-label="Find in the paste"
          aria-invalid={result?.problem ? true : undefined}
          placeholder="Find, or #L12"
          enterKeyHint="search"
          autoCapitalize="none"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          value={query.text}
          onChange={({ target }) => onChange({ ...query, text: target.value })}
        />
        <output>{statusOf(query, result)}</output>
        {!result?.problem && (
          <>
            <IconButton label="Previous match" icon={ChevronUp} onClick={() => go(-1)} />
            <IconButton label="Next match" icon={ChevronDown} onClick={() => go(1)} />
          </>
        )}
      </div>
      <FindOptions query={query} onChange={onChange} />
      <IconButton label="Close find" icon={X} onClick={onClose} />
    </search>
  );
}
