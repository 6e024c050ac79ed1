import { prepareWorker, viewInWorker } from "@/components/encryption/in-worker";
import { readFragment } from "@/components/reader/address/fragment";
import { NO_ANSWER } from "@/components/ui/no-answer";
import { waitAtMost } from "@/components/ui/wait-at-most";
import { askWorker } from "@/components/workers/ask-worker";
import workers from "@/lib/generated/workers.json";
import { rawPath, UNCOUNTED } from "@/lib/pastes/paths";
import { totalSize } from "@/lib/pastes/total-size";
import type { Overview } from "@/lib/text/logs/overview";
import type { PasteView } from "@/lib/web/view/paste-view";

/** A short text waits for its likely cause, which would otherwise push it down the page. */
const SHORT = { bytes: 512 * 1024, waitMs: 300 };

export type Decrypted = {
  paste: PasteView;
  /** A string says why there is none. */
  finding: Promise<Overview | string>;
  found?: Overview | string;
};

export const ageFilePath = (key: string): string => rawPath(key) + UNCOUNTED;

async function fetchAgeFile(key: string): Promise<Uint8Array | string> {
  try {
    const response = await fetch(ageFilePath(key));
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    return response.headers.has("x-problem") ? (await response.text()).trim() : NO_ANSWER;
  } catch {
    return NO_ANSWER;
  }
}

/** A string says why the paste does not open. */
export async function decrypt(
  { ageFile: given, ...details }: PasteView,
  secret: string,
): Promise<Decrypted | string> {
  void prepareWorker();
  const ageFile = given ?? (await fetchAgeFile(details.key));
  if (typeof ageFile === "string") return ageFile;
  const link = {
    segment: location.pathname.split("/").at(-1) ?? "",
    settings: readFragment().settings.toString(),
  };
  const view = await viewInWorker(ageFile, secret, link);
  if (typeof view === "string") return view;

  // Made here, so that they do not depend on a worker that has ended.
  const files = view.files.map(({ bytes, ...file }) => ({ ...file, decrypted: new Blob([bytes]) }));
  const finding = askWorker<Overview>(workers.overview, files, new AbortController().signal);
  const found =
    totalSize(files) <= SHORT.bytes ? await waitAtMost(finding, SHORT.waitMs) : undefined;
  return { paste: { ...details, title: view.title, files }, finding, found };
}
