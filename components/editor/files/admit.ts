import { formatSize } from "@/components/ui/format";
import { LARGEST_PASTE } from "@/lib/platform/largest-paste";
import { notTextWords } from "@/lib/text/binary";
import { measurePicture, pictureIn, whyTooManyPixels } from "@/lib/text/picture";
import { sniff } from "@/lib/text/sniff";
import type { EditorFile } from "@/lib/web/editor/editor-content";

export type Rules = { maxBytes: number; whyNoPictures?: string };

type Bytes = Uint8Array<ArrayBuffer>;

const fileOf = (name: string, bytes: Bytes): EditorFile => ({
  id: 0,
  name,
  language: "auto",
  blob: new Blob([bytes]),
});

function admitText(name: string, bytes: Bytes): EditorFile | string {
  const kind = sniff(bytes);
  return kind && "mimeType" in kind
    ? notTextWords({ fileName: name, ...kind })
    : fileOf(name, bytes);
}

async function admitPhoto(name: string, bytes: Bytes): Promise<EditorFile | string> {
  const remover = await import("@/lib/images/without-location").catch(() => undefined);
  if (!remover) return `${name} could not be checked for a location. Check your connection.`;
  const outcome = remover.withoutLocation(bytes);
  if (outcome.location === "stuck") return `${name} ${remover.STUCK_LOCATION}`;
  return outcome.location === "none"
    ? { ...fileOf(name, bytes), image: pictureIn(bytes) }
    : { ...fileOf(name, outcome.bytes), image: pictureIn(outcome.bytes), removed: outcome.removed };
}

async function admitBytes(name: string, bytes: Bytes, why?: string): Promise<EditorFile | string> {
  const measured = measurePicture(bytes);
  if (!measured) return admitText(name, bytes);
  if (why) return notTextWords({ fileName: name, mimeType: measured.picture.type, why });
  return whyTooManyPixels(measured, name) ?? admitPhoto(name, bytes);
}

/** The file as the editor holds it, or why the server would refuse it. */
export async function admit(file: File, rules: Rules): Promise<EditorFile | string> {
  const tooLarge = `${file.name} is too large. The limit is ${formatSize(rules.maxBytes)}.`;
  if (file.size > LARGEST_PASTE) return tooLarge;
  // Read at once, because a browser refuses to send a file that has changed on disk since.
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return `${file.name} could not be read. Is it a folder?`;
  const admitted = await admitBytes(file.name, new Uint8Array(buffer), rules.whyNoPictures);
  // Size comes last, so that nobody shrinks a file that would be refused anyway.
  const size = typeof admitted !== "string" && "blob" in admitted ? admitted.blob.size : 0;
  return size > rules.maxBytes ? tooLarge : admitted;
}
