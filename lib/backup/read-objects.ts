import { Readable } from "node:stream";
import { storedObject, unsealObject } from "@/lib/pastes/sealed-text";
import { platform } from "@/lib/platform/platform";
import { orSetupError } from "@/lib/platform/setup-error";
import { type FileRow, filesOf, type Page, wrappedKeysOf } from "./read-rows";

const READS_AT_ONCE = 8;

/** One that is gone was deleted, with its row, after the page was read. */
export type ReadObject = FileRow &
  ({ state: "whole"; sealed: Uint8Array } | { state: "damaged" | "missing" | "gone" });

async function readObject(
  file: FileRow,
  wrappedKey: Buffer<ArrayBuffer> | null,
): Promise<ReadObject> {
  const { db, objects } = platform();
  const { pasteKey, objectId } = file;
  const sealed = await orSetupError(`${objects.settingNames}, reading paste ${pasteKey}`, () =>
    storedObject(objectId),
  );
  if (sealed && unsealObject(sealed, { key: pasteKey, wrappedKey }, objectId))
    return { ...file, state: "whole", sealed };
  // Rows are always deleted before their objects.
  if ((await db.pasteFile.count({ where: { pasteKey, objectId } })) === 0)
    return { ...file, state: "gone" };
  return { ...file, state: sealed ? "damaged" : "missing" };
}

/** Opens each object that the page names. It throws only if the store fails to answer. */
export function readObjects(page: Page): AsyncIterable<ReadObject> {
  const wrappedKeys = wrappedKeysOf(page);
  const options = { concurrency: READS_AT_ONCE, highWaterMark: 0 };
  return Readable.from(filesOf(page)).map(
    (file: FileRow) => readObject(file, wrappedKeys.get(file.pasteKey) ?? null),
    options,
  );
}
