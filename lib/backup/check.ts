import { readObjects } from "./read-objects";
import { readPages, wrappedKeysOf } from "./read-rows";
import { PASTES_WITH_FILES } from "./tables";

type Fault = { object: string; revision: number; state: "damaged" | "missing" };

type Checked = { pastes: number; damaged: { key: string; faults: Fault[] }[] };

/** Opens every revision of every paste. It burns nothing, and changes nothing. */
export async function checkPastes(): Promise<Checked> {
  let pastes = 0;
  const faultsOf = new Map<string, Fault[]>();
  for await (const page of readPages(PASTES_WITH_FILES)) {
    pastes += wrappedKeysOf(page).size;
    for await (const { pasteKey, revision, objectId, state } of readObjects(page)) {
      if (state === "whole" || state === "gone") continue;
      const earlier = faultsOf.get(pasteKey) ?? [];
      faultsOf.set(pasteKey, [...earlier, { object: objectId, revision, state }]);
    }
  }
  return { pastes, damaged: [...faultsOf].map(([key, faults]) => ({ key, faults })) };
}
