import { history, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { Compartment, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { type MouseEvent, type ReactNode, useLayoutEffect, useState } from "react";
import { IconButton } from "@/components/ui/icon-button";
import { Redo2, Undo2 } from "@/components/ui/icons";
import styles from "./code-box.module.css";

const remembering = new Compartment();
const watching = new Compartment();

export const undoing: Extension = [remembering.of(history()), watching.of([])];

/** Or undo would put what was deleted from one text into another. */
export function clearHistory(view: EditorView): void {
  view.dispatch({ effects: remembering.reconfigure([]) });
  view.dispatch({ effects: remembering.reconfigure(history()) });
}

/** A phone's keyboard closes if the text loses the focus. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

/** For touch screens, which have no Ctrl+Z. They come with the first change. */
export function UndoButtons({ view }: { view: EditorView }): ReactNode {
  const [canUndo, setCanUndo] = useState(false);
  const [canRedo, setCanRedo] = useState(false);
  useLayoutEffect(() => {
    const listener = EditorView.updateListener.of(({ state }) => {
      setCanUndo(undoDepth(state) > 0);
      setCanRedo(redoDepth(state) > 0);
    });
    view.dispatch({ effects: watching.reconfigure(listener) });
  }, [view]);

  if (!canUndo && !canRedo) return null;
  return (
    <div className={styles.undo}>
      <IconButton
        label="Undo typing"
        icon={Undo2}
        aria-disabled={!canUndo}
        onMouseDown={keepFocus}
        onClick={() => undo(view)}
      />
      <IconButton
        label="Redo typing"
        icon={Redo2}
        aria-disabled={!canRedo}
        onMouseDown={keepFocus}
        onClick={() => redo(view)}
      />
    </div>
  );
}
