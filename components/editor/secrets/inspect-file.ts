import { findSecrets } from "@/lib/abuse/secrets/find-secrets";
import type { EditorFile } from "@/lib/http/input/editor-content";
import { type Suspicion, REDACTED } from "./suspicion";

const MOST_PLACES_SHOWN = 10;
const CONTEXT_BYTES = 32;

/** Works on bytes, so that the rest of an attachment stays exact whatever its charset. */
export async function inspectFile(file: EditorFile, position: number): Promise<Suspicion[]> {
  if ("copyOf" in file) return [];
  const source = "text" in file ? new Blob([file.text]) : file.blob;
  const bytes = new Uint8Array(await source.arrayBuffer());
  const found = await findSecrets(new TextDecoder("latin1").decode(bytes));
  if (found.length === 0) return [];

  /** What lies between one secret and the next. */
  const gap = (index: number): Uint8Array<ArrayBuffer> =>
    bytes.subarray(found[index - 1]?.end ?? 0, found[index]?.start);
  const linesOf = (part: Uint8Array): string[] => new TextDecoder().decode(part).split(/[\r\n]/);

  const places = found.slice(0, MOST_PLACES_SHOWN).map(({ kind, line }, index) => ({
    kind,
    line,
    before: linesOf(gap(index).subarray(-CONTEXT_BYTES)).at(-1) ?? "",
    after: linesOf(gap(index + 1).subarray(0, CONTEXT_BYTES))[0] ?? "",
  }));
  const blob = new Blob([gap(0), ...found.flatMap((_, index) => [REDACTED, gap(index + 1)])]);
  const redacted = "text" in file ? { ...file, text: await blob.text() } : { ...file, blob };
  return [{ redacted, position, count: found.length, places }];
}
