import { type ReactNode, useEffect, useState } from "react";
import { Alert } from "@/components/ui/alert";
import { optionsOf } from "@/components/ui/form/options-of";
import { CHARSET_CHOICES, charsetName } from "@/lib/text/charset-names";
import { isUtf8 } from "@/lib/text/plain-utf8";
import type { EditorFile } from "@/lib/web/editor/editor-content";
import { isCarried, originalField } from "@/lib/web/editor/original";
import { reread, whyNotReread } from "@/lib/web/editor/reread";
import styles from "./file-sheet.module.css";

type Props<Body> = { file: EditorFile & Body; label: string; onChange: (file: EditorFile) => void };

/** Carries a box's original. If that is not UTF-8, says how it was read, and offers to convert it. */
export function BoxCharset({ file, label, onChange }: Props<{ text: string }>): ReactNode {
  const { original, charset } = file;
  return (
    <>
      {isCarried(original) && (
        <input type="hidden" name="original" value={originalField(original)} />
      )}
      {charset && (
        <div className={styles.charset}>
          <label>
            Read as
            <select
              name="charset"
              aria-label={label}
              value={charset}
              onChange={({ target }) => onChange(reread({ ...file, charset: target.value }))}
            >
              {optionsOf({ ...CHARSET_CHOICES, [charset]: charsetName(charset) })}
            </select>
          </label>
          {charset !== "utf-8" && (
            <label>
              <input
                type="checkbox"
                name="convert"
                checked={file.convert ?? false}
                onChange={({ target }) => onChange({ ...file, convert: target.checked })}
              />
              Save my changes as UTF-8
            </label>
          )}
          <Alert>{whyNotReread(file)}</Alert>
        </div>
      )}
    </>
  );
}

/** Overrules detection, for an attachment that is not UTF-8. */
export function AttachmentCharset({ file, label, onChange }: Props<{ blob: Blob }>): ReactNode {
  const [doubtful, setDoubtful] = useState(false);
  useEffect(() => {
    void file.blob.arrayBuffer().then((bytes) => setDoubtful(!isUtf8(new Uint8Array(bytes))));
  }, [file.blob]);
  if (!doubtful) return null;
  return (
    <div className={styles.charset}>
      <label>
        Read as
        <select
          aria-label={label}
          value={file.charset ?? ""}
          onChange={({ target }) => onChange({ ...file, charset: target.value || undefined })}
        >
          {optionsOf({ "": "Detect charset", ...CHARSET_CHOICES })}
        </select>
      </label>
    </div>
  );
}
