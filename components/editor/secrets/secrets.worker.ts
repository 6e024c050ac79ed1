import type { EditorFile } from "@/lib/http/input/editor-content";
import { inspectFile } from "./inspect-file";

addEventListener("message", ({ data: files, ports: [reply] }: MessageEvent<EditorFile[]>) => {
  // One file that cannot be read says nothing about the others.
  const inspections = files.map((file, index) => inspectFile(file, index + 1).catch(() => []));
  void Promise.all(inspections).then((found) => reply?.postMessage(found.flat()));
});
