import { isSiteClosed } from "./closed-site";
import { protectionOfRow } from "./protection";
import type { PasteRow } from "./rows";

export const isProtected = (row: PasteRow): boolean =>
  row.state !== "live" || protectionOfRow(row).secret;

/** Whether a cache that serves more than one reader may hold it. */
export const isShareable = (row: PasteRow): boolean => !isProtected(row) && !isSiteClosed();
