"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import { expiryInWords } from "@/components/ui/format";
import { everySecond, useZone } from "@/components/ui/time/time";
import { formatDateTime, formatInFull } from "@/components/ui/time/time-words";
import timeStyles from "@/components/ui/time/time.module.css";
import { UTC } from "@/lib/text/time-zone";

function Countdown({ expiresAt }: { expiresAt: string }): ReactNode {
  // The HTML may be reused for months, so it gives the date; only the browser knows the time left.
  const at = new Date(expiresAt);
  const date = `Expires ${formatDateTime(at, UTC)} ${UTC}`;
  const zone = useZone();
  const words = useSyncExternalStore(
    everySecond,
    () => expiryInWords(expiresAt),
    () => date,
  );
  return (
    <time
      className={zone ? undefined : timeStyles.provisional}
      dateTime={expiresAt}
      title={zone && `Expires ${formatInFull(at, zone)}`}
    >
      {words}
    </time>
  );
}

export function Expiry({ expiresAt }: { expiresAt: string | null }): ReactNode {
  return expiresAt ? <Countdown expiresAt={expiresAt} /> : <span>{expiryInWords(null)}</span>;
}
