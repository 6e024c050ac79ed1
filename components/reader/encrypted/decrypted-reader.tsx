import { type ReactNode, startTransition, useEffect, useMemo, useState } from "react";
import { useReadings } from "@/components/reader/file/file-reading";
import { CauseCard } from "@/components/reader/log/cause-card";
import { LogPanel } from "@/components/reader/log/log-panel";
import { LogFrame } from "@/components/reader/log/log-reader";
import { known, NO_OUTLINE, type KnownOutline } from "@/components/reader/log/use-outlines";
import { currentPlace, KeepPlace } from "@/components/reader/scrolling/keep-place";
import type { FileView } from "@/lib/web/view/paste-view";
import type { Decrypted } from "./decrypt";

function outlinesOf(files: FileView[], found: Decrypted["found"]): (KnownOutline | undefined)[] {
  return files.map(({ language }, index) => {
    const outline = typeof found === "object" && found.logs[index];
    if (outline) return known(outline);
    return language?.id === "log"
      ? { ...NO_OUTLINE, hasFailed: typeof found === "string" }
      : undefined;
  });
}

/** A long text is shown at once. Its levels and likely cause follow. */
export function DecryptedReader({ paste, finding, found: foundInTime }: Decrypted): ReactNode {
  const [found, setFound] = useState(foundInTime);
  useEffect(() => void finding.then((late) => startTransition(() => setFound(late))), [finding]);

  const [plain, onChange] = useReadings(paste);
  const outlines = useMemo(() => outlinesOf(paste.files, found), [paste.files, found]);
  const readings = useMemo(
    () =>
      plain.map((reading, index) => {
        const log = outlines[index];
        return log?.lines ? { ...reading, file: { ...reading.file, log } } : reading;
      }),
    [plain, outlines],
  );
  const cause = typeof found === "object" ? found.cause : undefined;
  return (
    <KeepPlace when={found} place={() => (scrollY > 0 ? currentPlace() : null)}>
      <LogFrame {...{ paste, readings, outlines, onChange }} Panel={LogPanel}>
        <CauseCard paste={{ ...paste, cause }} />
      </LogFrame>
    </KeepPlace>
  );
}
