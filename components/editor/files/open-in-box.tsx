import { type ReactNode, useState } from "react";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Pencil } from "@/components/ui/icons";
import { isUtf8 } from "@/lib/text/plain-utf8";
import type { EditorFile } from "@/lib/web/editor/editor-content";
import { boxOf } from "./files";

const NOT_UTF8 = "This is not UTF-8. To edit it, first choose its charset under “Read as”.";
const NOT_LOADED = "Could not open it. Check your connection.";

type Props = { file: EditorFile & { blob: Blob }; onChange: (file: EditorFile) => void };

/** Turns an attachment into a text box, which keeps its bytes as that of an edit does. */
export function OpenInBox({ file, onChange }: Props): ReactNode {
  const [obstacle, setObstacle] = useState<string>();

  async function open(): Promise<void> {
    const bytes = new Uint8Array(await file.blob.arrayBuffer());
    const { sniff } = await import("@/lib/text/sniff");
    const sniffed = sniff(bytes);
    const charset =
      file.charset ??
      (sniffed && "charset" in sniffed ? sniffed.charset : isUtf8(bytes) && "utf-8");
    // Only the server can guess at other charsets, and typing in a misread file would spoil it.
    if (charset) onChange(boxOf(file, { bytes, charset }));
    else setObstacle(NOT_UTF8);
  }

  return (
    <>
      <Button
        type="button"
        aria-label={`Edit ${file.name || "the file"}`}
        onClick={() => void open().catch(() => setObstacle(NOT_LOADED))}
      >
        <Pencil aria-hidden /> Edit
      </Button>
      <Alert>{obstacle}</Alert>
    </>
  );
}
