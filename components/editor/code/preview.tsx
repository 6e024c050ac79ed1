import { type ReactNode, useEffect, useState } from "react";
import { usePictureUrls } from "@/components/editor/files/use-picture-urls";
import { indexOfFile } from "@/components/reader/markdown/addresses";
import type { MarkdownPreview } from "@/components/reader/markdown/markdown-preview";
import { Alert } from "@/components/ui/alert";
import type { EditorFile } from "@/lib/web/editor/editor-content";
import styles from "./code-box.module.css";

type Props = { text: string; name: string; files: EditorFile[] };

export function Preview({ text, name, files }: Props): ReactNode {
  const [loaded, setLoaded] = useState<{ MarkdownPreview?: typeof MarkdownPreview }>();
  useEffect(() => {
    import("@/components/reader/markdown/markdown-preview").then(setLoaded, () => setLoaded({}));
  }, []);
  const urls = usePictureUrls(files);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
    <section className={styles.preview} aria-label="Preview" aria-busy={!loaded} tabIndex={0}>
      {loaded?.MarkdownPreview ? (
        <loaded.MarkdownPreview
          text={text}
          pictureOf={(wanted) => urls[indexOfFile(files, wanted, name)]}
        />
      ) : (
        loaded && <Alert>The preview could not be loaded. Check your connection.</Alert>
      )}
    </section>
  );
}
