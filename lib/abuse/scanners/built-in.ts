import type { Blocklist } from "./finding";
import type { ScannedPaste, ScanResult } from "./scan-paste";
import { scanThread } from "./scan-thread";

/** Scans off the event loop. Rejects for a paste that crashes or hangs a scanner. */
export function scanBuiltIn({
  title,
  files,
  blocklist,
}: ScannedPaste & { blocklist: Blocklist }): Promise<ScanResult> {
  return scanThread().run({ name: "scan", paste: { title, files }, blocklist });
}
