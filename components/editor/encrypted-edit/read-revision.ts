import { decryptInWorker } from "@/components/encryption/in-worker";
import { NO_ANSWER } from "@/components/ui/no-answer";
import type { ClearPaste } from "@/lib/encryption/clear-paste";
import { revisionFilePath } from "@/lib/pastes/paths";
import type { Failure } from "@/lib/web/editor/failure";

async function fetchAgeFile(key: string, revision: number): Promise<Blob | string> {
  const answer = await fetch(revisionFilePath(key, revision, 0));
  return answer.ok ? answer.blob() : ((await answer.json()) as Failure).detail;
}

/** As the paste's owner, who needs no password and uses no reading. A string says why it cannot be read. */
export async function readRevision(
  key: string,
  revision: number,
  secret: string,
): Promise<ClearPaste | string> {
  const ageFile = await fetchAgeFile(key, revision).catch(() => undefined);
  return ageFile instanceof Blob ? decryptInWorker(ageFile, secret) : (ageFile ?? NO_ANSWER);
}
