import type { ReadFile } from "@/components/reader/file/file-reading";
import { hasOwnCopy, ownCopyOf } from "@/components/reader/text/unpack";
import { extensionOf } from "@/lib/text/picture-type";
import type { PasteView } from "@/lib/web/view/paste-view";

/** The gate calls this before Reveal, so that saving never waits on the network. */
export const loadZip = (): Promise<typeof import("client-zip") | undefined> =>
  import("client-zip").catch(() => undefined);

export const bytesOf = async (file: ReadFile): Promise<Blob> =>
  file.received
    ? new Blob(file.received)
    : new Response(hasOwnCopy(file) ? ownCopyOf(file) : file.text).blob();

export function save(name: string, content: Blob): void {
  // With no type, a browser may add an extension of its own to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name, target: "_self" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves what the download link would give, from the page's own copy. */
export async function saveCopy({ key, files }: PasteView): Promise<void> {
  const entries = await Promise.all(
    files.map(async (file) => ({
      name: file.name ?? `${key}.${extensionOf(file.image)}`,
      input: await bytesOf(file),
    })),
  );
  const zip = files.length > 1 ? await loadZip() : undefined;
  if (zip) save(`${key}.zip`, await zip.downloadZip(entries).blob());
  else for (const { name, input } of entries) save(name, input);
}
