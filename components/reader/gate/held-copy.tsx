import { Activity, type ReactNode, type SyntheticEvent, useState } from "react";
import { OpenEditor } from "@/components/editor/fork-handoff";
import { entryState } from "@/components/reader/address/entry-state";
import { useWindowEvent } from "@/components/ui/use-window-event";
import styles from "./held-copy.module.css";

const EDITOR_PATH = "/";

/** The editor hears Ctrl+Enter anywhere on the page, even while it is hidden. */
function refuse(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * A paste that may be in this page's memory alone, and its fork. Both stay mounted, so Back and
 * Forward go between them without the network, and neither touches the browser's storage.
 */
export function HeldCopy({
  children,
  editor,
}: {
  children: ReactNode;
  editor: ReactNode;
}): ReactNode {
  const [forked, setForked] = useState(false);
  const [inEditor, setInEditor] = useState(false);

  useWindowEvent("popstate", () => {
    if (forked) setInEditor(location.pathname === EDITOR_PATH);
  });

  function openEditor(): void {
    history.pushState(entryState(), "", EDITOR_PATH);
    scrollTo(0, 0);
    setForked(true);
    setInEditor(true);
  }

  return (
    <OpenEditor value={openEditor}>
      <Activity mode={inEditor ? "hidden" : "visible"}>{children}</Activity>
      {/* No `Activity`, which would switch off the editor's warning before leaving. */}
      {forked && (
        <div
          className={styles.fork}
          hidden={!inEditor}
          onSubmitCapture={inEditor ? undefined : refuse}
        >
          {editor}
        </div>
      )}
    </OpenEditor>
  );
}
