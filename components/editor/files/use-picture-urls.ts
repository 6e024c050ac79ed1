import { useEffect, useState } from "react";
import { rawPath, UNCOUNTED } from "@/lib/pastes/paths";
import type { EditorFile } from "@/lib/web/editor/editor-content";

export function originalPath(copyOf: string): string {
  const [key = "", name] = copyOf.split("/");
  return rawPath(key, name || null) + UNCOUNTED;
}

function urlOf(file: EditorFile): string | undefined {
  if (!file.image || "text" in file) return undefined;
  if ("copyOf" in file) return originalPath(file.copyOf);
  return URL.createObjectURL(file.blob.slice(0, file.blob.size, file.image.type));
}

/** An address for each of the files that is a picture. */
export function usePictureUrls(files: EditorFile[]): (string | undefined)[] {
  const [urls, setUrls] = useState<(string | undefined)[]>([]);
  useEffect(() => {
    const made = files.map(urlOf);
    // oxlint-disable-next-line react/set-state-in-effect -- Each must be given back, so no render may make one.
    setUrls(made);
    return () => made.forEach((url) => url && URL.revokeObjectURL(url));
  }, [files]);
  return urls;
}
