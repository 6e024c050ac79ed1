import { type ReactNode, useState } from "react";
import { ENTER_MOVES_ON } from "@/components/editor/enter-moves-on";
import { Button } from "@/components/ui/button";
import { X } from "@/components/ui/icons";
import { LANGUAGES } from "@/lib/text/languages";
import type { EditorFile } from "@/lib/web/editor/editor-content";
import { Attachment } from "./attachment";
import { BoxCharset } from "./charset-controls";
import styles from "./file-sheet.module.css";
import { renamed, typedIn } from "./files";
import { AS_TYPED, TextBox } from "./text-box";

// Made once, so that React skips these hundreds of elements at each keystroke.
const LANGUAGE_OPTIONS = [{ id: "auto", name: "Detect language" }, ...LANGUAGES].map(
  ({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ),
);

type Props = {
  file: EditorFile;
  files: EditorFile[];
  position: number;
  autoFocus: boolean;
  onChange: (file: EditorFile) => void;
  onRemove?: () => void;
};

export function FileSheet({
  file,
  files,
  position,
  autoFocus,
  onChange,
  onRemove,
}: Props): ReactNode {
  const numbered = (label: string): string => (position > 1 ? `${label} ${position}` : label);
  const [toolsSlot, setToolsSlot] = useState<HTMLElement | null>(null);

  return (
    <div className={styles.sheet}>
      <div className={styles.labels}>
        <input
          name="name"
          aria-label={numbered("File name")}
          placeholder="File name"
          value={file.name}
          onChange={(event) => onChange(renamed(file, event.target.value))}
          {...AS_TYPED}
          {...ENTER_MOVES_ON}
        />
        <div ref={setToolsSlot} className={styles.tools} />
        <select
          name="language"
          hidden={file.image !== undefined}
          aria-label={numbered("Language")}
          value={file.language}
          onChange={(event) =>
            onChange({ ...file, language: event.target.value, languageRemembered: false })
          }
        >
          {LANGUAGE_OPTIONS}
        </select>
        {onRemove && (
          <Button
            type="button"
            look="quiet"
            aria-label={`Remove ${file.name || `file ${position}`}`}
            onClick={onRemove}
          >
            <X aria-hidden />
          </Button>
        )}
      </div>
      {"text" in file && <BoxCharset file={file} label={numbered("Charset")} onChange={onChange} />}
      {"text" in file ? (
        <TextBox
          label={numbered("Text")}
          file={file}
          files={files}
          toolsSlot={toolsSlot}
          autoFocus={autoFocus}
          onText={(text) => onChange(typedIn(file, text))}
        />
      ) : (
        <Attachment file={file} charsetLabel={numbered("Charset")} onChange={onChange} />
      )}
    </div>
  );
}
