import { type ReactNode, use, useEffect, useRef } from "react";
import { Alert } from "@/components/ui/alert";
import { formatSize } from "@/components/ui/format";
import { MapPinOff } from "@/components/ui/icons";
import { describePicture, type Picture } from "@/lib/text/picture-type";
import type { EditorFile } from "@/lib/web/editor/editor-content";
import styles from "./attached-picture.module.css";
import { sizeOf } from "./size-of";
import { WhyNoPictures } from "./picture-rule";
import { originalPath } from "./use-picture-urls";

const REMOVED = {
  location: "Location removed",
  "unreadable metadata": "Unreadable metadata removed",
};

export function AttachedPicture({ file, image }: { file: EditorFile; image: Picture }): ReactNode {
  const blob = "blob" in file ? file.blob : undefined;
  const whyNot = use(WhyNoPictures);
  const thumbnail = useRef<HTMLImageElement>(null);
  useEffect(() => {
    if (!blob || !thumbnail.current) return undefined;
    const url = URL.createObjectURL(blob.slice(0, blob.size, image.type));
    thumbnail.current.src = url;
    return () => URL.revokeObjectURL(url);
  }, [blob, image.type]);
  return (
    <div className={styles.picture}>
      {/* oxlint-disable-next-line nextjs/no-img-element */}
      <img
        ref={thumbnail}
        src={"copyOf" in file ? originalPath(file.copyOf) : undefined}
        alt={`Thumbnail of ${file.name || "the image"}`}
        width={image.width}
        height={image.height}
      />
      <div>
        <p>
          {describePicture(image)}, {formatSize(sizeOf(file))}
        </p>
        {file.removed && (
          <output>
            <MapPinOff aria-hidden /> {REMOVED[file.removed]}
          </output>
        )}
        {/* A draft can outlast the session that it was begun in. */}
        {blob && <Alert>{whyNot}</Alert>}
      </div>
    </div>
  );
}
