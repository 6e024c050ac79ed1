import type { EditorView } from "@codemirror/view";
import { type KeyboardEvent, type ReactNode, type Ref, useState } from "react";
import { AS_TYPED } from "@/components/editor/files/text-box";
import { Switches } from "@/components/reader/find/switches";
import { NO_QUERY } from "@/components/reader/find/query";
import { Button } from "@/components/ui/button";
import { IconButton } from "@/components/ui/icon-button";
import { ChevronDown, ChevronUp, X } from "@/components/ui/icons";
import styles from "./find-replace.module.css";
import { useMatches } from "./use-matches";

type Props = { ref: Ref<HTMLInputElement>; view: EditorView; text: string; onClose: () => void };

const LONGEST_OFFERED = 500;

/** What is selected, if a field can hold it. */
function selectedIn({ state }: EditorView): string {
  const { from, to } = state.selection.main;
  const selected = to - from > LONGEST_OFFERED ? "" : state.sliceDoc(from, to);
  return selected.includes("\n") ? "" : selected;
}

/** An input method uses Enter and Escape itself, and Ctrl+Enter is the form's. */
const isKey = (key: string, event: KeyboardEvent): boolean =>
  event.key === key && !event.nativeEvent.isComposing && !event.ctrlKey && !event.metaKey;

/** CodeMirror's own panel runs patterns on the page's thread, where a slow one could not be stopped. */
export function FindReplace({ ref, view, text, onClose }: Props): ReactNode {
  const [query, setQuery] = useState(() => ({ ...NO_QUERY, text: selectedIn(view) }));
  const [replacement, setReplacement] = useState("");
  const { status, step, replace } = useMatches(view, text, query);

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- It listens for the controls inside.
    <search className={styles.bar} onKeyDown={(event) => isKey("Escape", event) && onClose()}>
      <div className={styles.find}>
        <input
          ref={ref}
          aria-label="Find"
          aria-invalid={status.isProblem}
          placeholder="Find"
          enterKeyHint="search"
          value={query.text}
          onChange={({ target }) => setQuery({ ...query, text: target.value })}
          onKeyDown={(event) => isKey("Enter", event) && step(event.shiftKey ? -1 : 1)}
          {...AS_TYPED}
        />
        <IconButton label="Previous match" icon={ChevronUp} onClick={() => step(-1)} />
        <IconButton label="Next match" icon={ChevronDown} onClick={() => step(1)} />
      </div>
      <div className={styles.replace}>
        <input
          aria-label="Replace with"
          placeholder="Replace with"
          value={replacement}
          onChange={({ target }) => setReplacement(target.value)}
          onKeyDown={(event) => isKey("Enter", event) && replace(replacement, "one")}
          {...AS_TYPED}
        />
        <Button type="button" look="quiet" onClick={() => replace(replacement, "one")}>
          Replace
        </Button>
        <Button type="button" look="quiet" onClick={() => replace(replacement, "all")}>
          Replace all
        </Button>
      </div>
      <div className={styles.options}>
        <Switches query={query} onChange={setQuery} />
        <output data-problem={status.isProblem}>{status.words}</output>
        <IconButton label="Close find" icon={X} onClick={onClose} />
      </div>
    </search>
  );
}
