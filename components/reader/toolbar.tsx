import { ChevronsDown, Search, TextWrap } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { IconButton } from "@/components/ui/icon-button";
import { useWindowEvent } from "@/components/ui/use-window-event";
import { FindBar } from "./find/find-bar";
import type { Found } from "./find/found";
import type { ShownText } from "./text/shown-text";
import type { Spot } from "./text/spot";
import styles from "./toolbar.module.css";
import { toggleWrap, useWrap } from "./use-wrap";

type Props = {
  heading: ReactNode;
  texts: ShownText[];
  onFound: (found?: Found, spot?: Spot) => void;
  onJumpToEnd: () => void;
  children: ReactNode;
};

export function Toolbar({ heading, texts, onFound, onJumpToEnd, children }: Props): ReactNode {
  const [finding, setFinding] = useState(false);
  const findButton = useRef<HTMLButtonElement>(null);
  const findInput = useRef<HTMLInputElement>(null);

  function openFind(): void {
    flushSync(() => setFinding(true));
    findInput.current?.focus({ preventScroll: true });
    findInput.current?.select();
  }

  function closeFind(): void {
    setFinding(false);
    onFound();
    findButton.current?.focus({ preventScroll: true });
  }

  // The browser's own find sees only what is near the screen. A second press still reaches it.
  useWindowEvent("keydown", (event) => {
    if (event.key !== "f" || !(event.ctrlKey || event.metaKey)) return;
    if (event.target === findInput.current) return;
    event.preventDefault();
    findButton.current?.click();
  });

  return (
    <>
      <div className={styles.top}>
        {heading}
        <div className={`not-printed ${styles.toolbar}`}>
          <div className="needs-script">
            <IconButton
              ref={findButton}
              label="Find"
              icon={Search}
              aria-expanded={finding}
              onClick={openFind}
            />
            <IconButton
              label="Wrap lines"
              icon={TextWrap}
              aria-pressed={useWrap()}
              onClick={toggleWrap}
            />
            <IconButton label="Jump to the end" icon={ChevronsDown} onClick={onJumpToEnd} />
          </div>
          {children}
        </div>
      </div>
      {finding && <FindBar ref={findInput} texts={texts} onFound={onFound} onClose={closeFind} />}
    </>
  );
}
