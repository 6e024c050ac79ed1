import type { Blocklist } from "./finding";
import type { ScannedPaste, ScanResult } from "./scan-paste";
import { scanThread } from "./scan-thread";

/** Scans off the event loop. Rejects for a paste that crashes or hangs a scanner. */
export function scanBuiltIn({
  title,
  files,
  blocklist,
}: ScannedPaste & { blocklist: Blocklist }): Promise<ScanResult> {
  // All that is sent to the thread is copied, and a loaded file holds its gzip too.
  const scanned = files.map(({ name, bytes, charset, image }) => ({ name, bytes, charset, image }));
  return scanThread().run({ name: "scan", paste: { title, files: scanned }, blocklist });
}
