import { type ReactNode, useEffect, useState } from "react";
import { formatSize } from "@/components/ui/format";
import { Paperclip } from "@/components/ui/icons";
import { copyField, type EditorFile } from "@/lib/web/editor/editor-content";
import { AttachedPicture } from "./attached-picture";
import { AttachmentCharset } from "./charset-controls";
import styles from "./file-sheet.module.css";
import { OpenInBox } from "./open-in-box";
import { sizeOf } from "./size-of";

const PREVIEW_BYTES = 2048;

/** The first lines, where they are plainly text. */
async function previewOf(blob: Blob, charset?: string): Promise<string> {
  const bytes = await blob.slice(0, PREVIEW_BYTES).arrayBuffer();
  const start = new TextDecoder(charset).decode(bytes, { stream: true });
  return !charset && start.includes("\uFFFD") ? "" : start.split("\n", 8).join("\n");
}

type Props = { file: EditorFile; charsetLabel: string; onChange: (file: EditorFile) => void };

/** A file that is sent as it is, without passing through a text box. */
export function Attachment(props: Props): ReactNode {
  const { file } = props;
  return (
    <div className={styles.attachment}>
      {file.image ? (
        <AttachedPicture file={file} image={file.image} />
      ) : (
        <AttachedText {...props} />
      )}
      {"copyOf" in file && <input type="hidden" name="copy" value={copyField(file)} />}
    </div>
  );
}

function AttachedText({ file, charsetLabel, onChange }: Props): ReactNode {
  const blob = "blob" in file ? file.blob : undefined;
  const [preview, setPreview] = useState("");
  useEffect(() => {
    if (blob) previewOf(blob, file.charset).then(setPreview, () => setPreview(""));
  }, [blob, file.charset]);
  return (
    <>
      <p>
        <Paperclip aria-hidden />
        {formatSize(sizeOf(file))}, {blob ? "attached" : "copied from the original"} as it is
      </p>
      {"blob" in file && <AttachmentCharset file={file} label={charsetLabel} onChange={onChange} />}
      {"copyOf" in file && file.source && (
        <div className="needs-script">You can type in it once it has loaded.</div>
      )}
      {preview && <pre>{preview}</pre>}
      {"blob" in file && <OpenInBox key={file.charset} file={file} onChange={onChange} />}
    </>
  );
}
