import { collectIfGrown } from "@/lib/platform/garbage";
import { inTurn } from "@/lib/platform/in-turn";
import { ORDINARY_BYTES } from "./in-flight";

/** Parsing or spelling out a text of so many bytes holds the thread, so a large one waits its turn. */
export const inTurnIfLarge = <T>(bytes: number, work: () => T): T | Promise<T> =>
  bytes > ORDINARY_BYTES ? inTurn(work) : work();

/** For smaller texts a collection costs more than the work, and a search opens hundreds. */
const COLLECT_ABOVE_BYTES = 2 * 1024 * 1024;

/** Before a large text is taken in, so that it can have the memory of those before it. */
export async function collectIfLarge(bytes: number): Promise<void> {
  if (bytes > COLLECT_ABOVE_BYTES) await inTurn(collectIfGrown);
}
