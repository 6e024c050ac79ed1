"use client";

import type { ReactNode } from "react";
import { NotOpened } from "@/components/editor/encrypted-edit/not-opened";
import { readRevision } from "@/components/editor/encrypted-edit/read-revision";
import { useOpened } from "@/components/editor/encrypted-edit/use-opened";
import { save } from "@/components/reader/actions/save-copy";
import { Button } from "@/components/ui/button";
import { formatSize } from "@/components/ui/format";
import { runJob } from "@/components/workers/run-job";
import type { ClearFile, ClearPaste } from "@/lib/encryption/clear-paste";
import type { FileChange } from "@/lib/pastes/changes-between";
import { extensionOf } from "@/lib/text/picture-type";
import { Changes, ChangesSince } from "./changes";
import styles from "./history.module.css";

type Props = { pasteKey: string; revision: number; earlier?: number };

/** A string says why there is no comparison. */
type Compared = { paste: ClearPaste; isRetitled: boolean; changes: FileChange[] | string };

const NOT_COMPARED = "This browser could not compare the two.";

function compareInWorker(before: ClearFile[], after: ClearFile[]): Promise<FileChange[] | string> {
  const worker = new Worker(new URL("./compare.worker.ts", import.meta.url));
  return runJob<FileChange[]>(worker, { before, after }).catch(() => NOT_COMPARED);
}

async function compare(
  { pasteKey, revision, earlier }: Props,
  secret: string,
): Promise<Compared | string> {
  const [paste, before] = await Promise.all([
    readRevision(pasteKey, revision, secret),
    earlier ? readRevision(pasteKey, earlier, secret) : undefined,
  ]);
  if (typeof paste === "string") return paste;
  if (typeof before === "string") return { paste, isRetitled: false, changes: before };
  const isRetitled = before !== undefined && before.title !== paste.title;
  return { paste, isRetitled, changes: await compareInWorker(before?.files ?? [], paste.files) };
}

/** What is inside a revision of an encrypted paste, and how that differs from the `earlier` one. */
export function DecryptedRevision(props: Props): ReactNode {
  const { pasteKey, revision, earlier } = props;
  const { opened, ...opening } = useOpened((secret) => compare(props, secret));
  if (!opened) {
    return (
      <NotOpened {...opening}>
        The site cannot compare what it cannot read. You can still restore, download or destroy a
        revision.
      </NotOpened>
    );
  }
  const { paste, isRetitled, changes } = opened;
  return (
    <>
      {paste.files.map((file) => (
        <div key={file.name} className={styles.row}>
          <span>
            <bdi>{file.name ?? "Text"}</bdi> <small>{formatSize(file.bytes.length)}</small>
          </span>
          <Button
            look="quiet"
            aria-label={`Download ${file.name ?? "Text"}`}
            onClick={() =>
              save(
                file.name ?? `${pasteKey}-${revision}.${extensionOf(file.image)}`,
                new Blob([file.bytes]),
              )
            }
          >
            Download
          </Button>
        </div>
      ))}
      <ChangesSince earlier={earlier} />
      {(isRetitled || (!earlier && paste.title)) && (
        <p>
          {paste.title ? (
            <>
              Its title is “<bdi>{paste.title}</bdi>”.
            </>
          ) : (
            "Its title was removed."
          )}
        </p>
      )}
      {typeof changes === "string" ? (
        <p>The changes cannot be shown. {changes}</p>
      ) : (
        (changes.length > 0 || !isRetitled) && <Changes changes={changes} />
      )}
    </>
  );
}
