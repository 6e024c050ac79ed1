import { hasOwnCopy, ownCopyOf } from "@/components/reader/text/unpack";
import { rawPath, UNCOUNTED } from "@/lib/pastes/paths";
import type { FileView, PasteView } from "@/lib/web/view/paste-view";

/** Where a page fetches a picture from, unless that came with it. */
export const picturePath = ({ key }: PasteView, { name }: FileView): string =>
  rawPath(key, name) + UNCOUNTED;

const unpacked = new WeakMap<FileView, Promise<string>>();

const unpack = (file: FileView): Response =>
  new Response(ownCopyOf(file), { headers: { "content-type": file.image?.type ?? "" } });

/** An address for `<img>`. Behind a gate it is of the page's own copy, and lasts as long as the page. */
export function pictureUrl(paste: PasteView, file: FileView): string | Promise<string> {
  if (!hasOwnCopy(file)) return picturePath(paste, file);
  const url =
    unpacked.get(file) ??
    unpack(file)
      .blob()
      .then((blob) => URL.createObjectURL(blob));
  unpacked.set(file, url);
  return url;
}

/** The page's own copy, for a reader without scripts. Only the server calls it. */
export async function dataUrlOf(file: FileView): Promise<string> {
  const bytes = globalThis.Buffer.from(await unpack(file).arrayBuffer());
  return `data:${file.image?.type};base64,${bytes.toString("base64")}`;
}
