import { Paperclip } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { formatSize } from "@/components/ui/format";
import { copyField, type EditorFile } from "@/lib/http/input/editor-content";
import styles from "./file-sheet.module.css";
import { sizeOf } from "./files";

const PREVIEW_BYTES = 2048;

/** The first lines, where they are plainly text. */
async function previewOf(blob: Blob): Promise<string> {
  const start = (await blob.slice(0, PREVIEW_BYTES).text()).replace(/\uFFFD$/, "");
  return start.includes("\uFFFD") ? "" : start.split("\n", 8).join("\n");
}

/** A file that is sent as it is, without passing through a text box. */
export function Attachment({ file }: { file: EditorFile }): ReactNode {
  const blob = "blob" in file ? file.blob : undefined;
  const [preview, setPreview] = useState("");
  useEffect(() => {
    if (blob) previewOf(blob).then(setPreview, () => setPreview(""));
  }, [blob]);
  return (
    <div className={styles.attachment}>
      <p>
        <Paperclip aria-hidden />
        {formatSize(sizeOf(file))}, {blob ? "attached" : "copied from the original"} as it is
      </p>
      {preview && <pre>{preview}</pre>}
      {"copyOf" in file && <input type="hidden" name="copy" value={copyField(file)} />}
    </div>
  );
}
