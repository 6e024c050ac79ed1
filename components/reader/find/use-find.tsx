import { type ReactNode, startTransition, useCallback, useRef } from "react";
import { flushSync } from "react-dom";
import { KeepPlace } from "@/components/reader/scrolling/keep-place";
import type { Spot } from "@/components/reader/scrolling/spot";
import type { ShownText } from "@/components/reader/text/shown-text";
import { IconButton } from "@/components/ui/icon-button";
import { Search } from "@/components/ui/icons";
import { useWindowEvent } from "@/components/ui/use-window-event";
import { FindBar } from "./find-bar";
import type { OnFound } from "./found";
import { lineBeingRead, lineInHand } from "./positions";
import { NO_QUERY } from "./query";
import { useQuery } from "./use-query";

export type FindProps = {
  texts: ShownText[];
  /** The paste is behind a password, or burns. */
  isSecret: boolean;
  onFound: OnFound;
};

/** When a filter is lifted with nowhere to go, the reader stays on their line. */
function useKeptLine(onFound: OnFound): OnFound {
  // Present while there is a filter, which may leave no line on the screen.
  const filter = useRef<{ lastRead?: Spot }>(undefined);
  return useCallback(
    (found, spot) => {
      const before = filter.current;
      filter.current = found?.only && { lastRead: lineBeingRead() ?? before?.lastRead };
      if (!before || filter.current || typeof spot === "object") return onFound(found, spot);
      const place = lineInHand() ?? before.lastRead;
      startTransition(() => onFound(found, place));
    },
    [onFound],
  );
}

/** Find's button and its bar, which stand in different parts of the page. */
export function useFind(props: FindProps): {
  button: ReactNode;
  bar: ReactNode;
} {
  const { texts, isSecret } = props;
  const onFound = useKeptLine(props.onFound);
  const { query, setQuery, save } = useQuery(isSecret, onFound);
  const isOpen = query !== undefined;
  const button = useRef<HTMLButtonElement>(null);
  const input = useRef<HTMLInputElement>(null);

  function open(): void {
    if (!isOpen) flushSync(() => setQuery(NO_QUERY));
    input.current?.focus({ preventScroll: true });
    input.current?.select();
  }

  function close(): void {
    // First, since losing the focus saves the query.
    button.current?.focus({ preventScroll: true });
    setQuery(undefined);
  }

  // The browser's own find sees only what is near the screen. A second press still reaches it.
  useWindowEvent("keydown", (event) => {
    if (event.key !== "f" || !(event.ctrlKey || event.metaKey)) return;
    if (event.target === input.current || !button.current) return;
    event.preventDefault();
    button.current.click();
  });

  return {
    button: (
      <IconButton ref={button} label="Find" icon={Search} aria-expanded={isOpen} onClick={open} />
    ),
    bar: (
      <KeepPlace when={isOpen}>
        {query && (
          <FindBar
            ref={input}
            {...{ texts, query, onFound }}
            onChange={setQuery}
            onBlur={save}
            onClose={close}
          />
        )}
      </KeepPlace>
    ),
  };
}
