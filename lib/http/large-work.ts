import { ORDINARY_BYTES } from "@/lib/limits/in-flight";
import { inTurn } from "@/lib/platform/in-turn";

/** Parsing or spelling out a text of so many bytes holds the thread, so a large one waits its turn. */
export const inTurnIfLarge = <T>(bytes: number, work: () => T): T | Promise<T> =>
  bytes > ORDINARY_BYTES ? inTurn(work) : work();
