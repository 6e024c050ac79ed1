import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { createPortal, flushSync } from "react-dom";
import { IconButton } from "@/components/ui/icon-button";
import { Eye, Search } from "@/components/ui/icons";
import { declaredLanguage } from "@/lib/text/detect/declared";
import { detectLanguage, SAMPLE_SIZE } from "@/lib/text/detect/detect";
import type { EditorFile } from "@/lib/web/editor/editor-content";
import styles from "./code-box.module.css";
import { colourAs } from "./colours";
import { turnLines } from "./directions";
import { FindReplace } from "./find-replace";
import { Preview } from "./preview";
import { UndoButtons } from "./undo";
import { useCodeView } from "./use-code-view";

export type BoxProps = {
  label: string;
  file: EditorFile & { text: string };
  /** All of the form's, for the pictures in a preview. */
  files: EditorFile[];
  /** Where the box's buttons go. */
  toolsSlot: HTMLElement | null;
  onText: (text: string) => void;
};

export type Start = { focused: boolean; selection?: { anchor: number; head: number } };

type Props = BoxProps & { start: Start; placeholder: string; describedBy: string };

export function CodeBox({ file, files, toolsSlot, ...props }: Props): ReactNode {
  const { text, name } = file;
  const host = useRef<HTMLDivElement>(null);
  const findField = useRef<HTMLInputElement>(null);
  const [panel, setPanel] = useState<"find" | "preview">();
  const view = useCodeView(host, { ...props, text, onFind: openFind });

  const opening = text.slice(0, SAMPLE_SIZE);
  const language = useMemo(
    () =>
      file.language === "auto"
        ? (declaredLanguage(name, opening) ?? detectLanguage(opening))
        : file.language,
    [file.language, name, opening],
  );
  const isProse = (language === "text" || language === "markdown") && !name.endsWith(".log");
  useEffect(() => view && colourAs(view, language), [view, language]);
  useEffect(() => view && turnLines(view, isProse), [view, isProse]);
  if (panel === "preview" && language !== "markdown") setPanel(undefined);

  function openFind(): void {
    flushSync(() => setPanel("find"));
    findField.current?.focus();
    findField.current?.select();
  }

  function backToText(): void {
    flushSync(() => setPanel(undefined));
    view?.focus();
  }

  const tools = (
    <>
      {language === "markdown" && (
        <IconButton
          label="Preview"
          icon={Eye}
          aria-pressed={panel === "preview"}
          onClick={panel === "preview" ? backToText : () => setPanel("preview")}
        />
      )}
      <IconButton
        label="Find and replace"
        icon={Search}
        aria-pressed={panel === "find"}
        onClick={panel === "find" ? backToText : openFind}
      />
    </>
  );
  return (
    <>
      {toolsSlot && createPortal(tools, toolsSlot)}
      {view && panel === "find" && (
        <FindReplace ref={findField} view={view} text={text} onClose={backToText} />
      )}
      <div className={styles.room}>
        <div ref={host} className={styles.code} hidden={panel === "preview"} />
        {panel === "preview" && <Preview text={text} name={name} files={files} />}
      </div>
      {view && panel !== "preview" && <UndoButtons view={view} />}
    </>
  );
}
