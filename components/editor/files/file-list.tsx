import { type ReactNode, use, useEffect, useEffectEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/components/ui/button";
import { Paperclip, Plus, Undo2 } from "@/components/ui/icons";
import { BLANK_FILE, type EditorFile, isBlank } from "@/lib/web/editor/editor-content";
import styles from "./file-list.module.css";
import { FileSheet } from "./file-sheet";
import { append, attach, without } from "./files";
import { KEYS_HINT_ID } from "./text-box";
import { WhyNoPictures } from "./picture-rule";
import { useAttaching } from "./use-attaching";
import { useBroughtFiles } from "./use-brought-files";

type Props = {
  files: EditorFile[];
  maxBytes: number;
  inert: boolean;
  onChange: (change: (files: EditorFile[]) => EditorFile[]) => void;
  onError: (error: string | undefined) => void;
};

export function FileList({ files, maxBytes, inert, onChange, onError }: Props): ReactNode {
  const [removed, setRemoved] = useState<EditorFile[]>([]);
  const undo = useRef<HTMLButtonElement>(null);
  const add = useRef<HTMLButtonElement>(null);

  const attachAll = useAttaching({ maxBytes, onChange, onError });
  const takesPictures = use(WhyNoPictures) === undefined;

  const picker = useRef<HTMLInputElement>(null);
  function takePicked(): void {
    const input = picker.current;
    if (!input?.files?.length) return;
    attachAll([...input.files]);
    input.value = "";
  }
  // Files can be picked before the page's script arrives, and React may replay that event too.
  const takePickedEarly = useEffectEvent(takePicked);
  useEffect(() => takePickedEarly(), []);

  const dropping = useBroughtFiles((brought) => {
    if (!inert) attachAll(brought);
  });

  /** For a change that may take away the button that was pressed. */
  function keepingFocus(change: () => void): void {
    flushSync(change);
    (undo.current ?? add.current)?.focus();
  }

  function remove(file: EditorFile): void {
    keepingFocus(() => {
      if (!isBlank(file)) setRemoved([...removed, file]);
      onChange((current) => without(current, file.id));
    });
  }

  function putBack(): void {
    keepingFocus(() => {
      setRemoved(removed.slice(0, -1));
      onChange((current) => attach(current, removed.slice(-1)));
    });
  }

  return (
    <div className={styles.files} inert={inert} data-dropping={dropping || undefined}>
      {files.map((file, index) => (
        <FileSheet
          key={file.id}
          file={file}
          files={files}
          position={index + 1}
          autoFocus={index === 0 || isBlank(file)}
          onChange={(next) =>
            onChange((all) => all.map((one) => (one.id === file.id ? next : one)))
          }
          onRemove={files.length > 1 || !("text" in file) ? () => remove(file) : undefined}
        />
      ))}
      <div className={styles.tools}>
        <Button
          ref={add}
          type="button"
          look="quiet"
          onClick={() => onChange((all) => append(all, [BLANK_FILE]))}
        >
          <Plus aria-hidden /> Add file
        </Button>
        <label className={styles.attach}>
          <Paperclip aria-hidden /> Attach files
          <input
            ref={picker}
            type="file"
            name="file"
            multiple
            data-takes-pictures={takesPictures || undefined}
            onChange={takePicked}
          />
        </label>
        {takesPictures && (
          <noscript>
            <p className={styles.caution}>
              Without JavaScript, a photo keeps the location where it was taken.
            </p>
          </noscript>
        )}
        {removed.length > 0 && (
          <Button type="button" look="quiet" ref={undo} onClick={putBack}>
            <Undo2 aria-hidden /> Undo
          </Button>
        )}
        <p id={KEYS_HINT_ID} className={styles.keys}>
          <kbd>Tab</kbd> indents · <kbd>Esc</kbd> then <kbd>Tab</kbd> moves on · <kbd>Ctrl</kbd>+
          <kbd>Enter</kbd> saves
        </p>
      </div>
    </div>
  );
}
