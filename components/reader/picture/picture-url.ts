import { unpackBytes } from "@/components/reader/text/unpack";
import { rawPath, UNCOUNTED } from "@/lib/pastes/paths";
import type { FileView, PasteView } from "@/lib/web/view/paste-view";

/** Where a page fetches a picture from, unless that came with it. */
export const picturePath = ({ key }: PasteView, { name }: FileView): string =>
  rawPath(key, name) + UNCOUNTED;

const unpacked = new WeakMap<FileView, Promise<string>>();

async function unpackToUrl(packed: string, type = ""): Promise<string> {
  const picture = new Response(unpackBytes(packed), { headers: { "content-type": type } });
  return URL.createObjectURL(await picture.blob());
}

/** An address for `<img>`. Behind a gate it is of the page's own copy, and lasts as long as the page. */
export function pictureUrl(paste: PasteView, file: FileView): string | Promise<string> {
  if (!file.packed) return picturePath(paste, file);
  const url = unpacked.get(file) ?? unpackToUrl(file.packed, file.image?.type);
  unpacked.set(file, url);
  return url;
}
