import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/icon-button";
import { ChevronsDown, TextWrap } from "@/components/ui/icons";
import { type FindProps, useFind } from "./find/use-find";
import styles from "./toolbar.module.css";
import { toggleWrap, useWrap } from "./use-wrap";

type Props = FindProps & {
  heading: ReactNode;
  /** False for pictures alone. */
  hasText: boolean;
  onJumpToEnd: () => void;
  children: ReactNode;
};

export function Toolbar({ heading, hasText, onJumpToEnd, children, ...finding }: Props): ReactNode {
  const find = useFind(finding);
  const wrap = useWrap();
  return (
    <>
      <div className={styles.top}>
        {heading}
        <div className={`not-printed ${styles.toolbar}`}>
          {hasText && (
            <div className="needs-script">
              {find.button}
              <IconButton
                label="Wrap lines"
                icon={TextWrap}
                aria-pressed={wrap}
                onClick={toggleWrap}
              />
              <IconButton label="Jump to the end" icon={ChevronsDown} onClick={onJumpToEnd} />
            </div>
          )}
          {children}
        </div>
      </div>
      {hasText && find.bar}
    </>
  );
}
