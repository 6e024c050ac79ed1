import { platform } from "@/lib/platform/platform";
import { carryOut, discardText } from "./cleanup";
import type { PasteRow } from "./rows";

const MARKER_LIFE_MS = 30 * 24 * 60 * 60 * 1000;

/**
 * True for exactly one caller, however many race. The row stays for a while, with no key, text or
 * title, so that the intended reader can learn that someone else got there first.
 */
export async function burn({ key, revision, expiresAt }: PasteRow): Promise<boolean> {
  const markerEnds = Math.min(Date.now() + MARKER_LIFE_MS, expiresAt?.getTime() ?? Infinity);
  const cleanup = await platform().db.$transaction(async (transaction) => {
    const { count } = await transaction.paste.updateMany({
      where: { key, revision, state: "live" },
      data: {
        state: "burned",
        title: null,
        wrappedKey: null,
        passwordHash: null,
        expiresAt: new Date(markerEnds),
      },
    });
    return count === 1 ? discardText(transaction, [key], { mayBeCached: false }) : undefined;
  });
  if (cleanup) void carryOut(cleanup);
  return cleanup !== undefined;
}
