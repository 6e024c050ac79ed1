"use client";

import { createContext, type ReactNode, use, useSyncExternalStore } from "react";
import { useHydrated } from "@/components/ui/use-hydrated";
import { localZone, UTC } from "@/lib/text/time-zone";
import { formatDateTime, formatInFull, formatShortDate, recentAge } from "./time-words";
import styles from "./time.module.css";

/** The reader's zone as far as the server knows it, which it never does for a cached page. */
export const ServedZone = createContext<string | undefined>(undefined);

let found: string | undefined;
/** Looked up once, since a list asks for each of its rows. */
const browserZone = (): string => (found ??= localZone());

/** Undefined in HTML that was made without knowing its reader. */
export function useZone(): string | undefined {
  const served = use(ServedZone);
  return useHydrated() ? browserZone() : served;
}

const every =
  (ms: number) =>
  (notify: () => void): (() => void) => {
    const timer = setInterval(notify, ms);
    return () => clearInterval(timer);
  };

export const everySecond = every(1000);
const everyHalfMinute = every(30_000);

type Props = {
  at: Date | string;
  /** Always the date and the time of day. */
  exact?: boolean;
  /** Shown in its place, such as "Expires in 3 days". The tooltip stays. */
  words?: string;
};

/** In the reader's zone: "5 minutes ago" when recent, otherwise "Mar 2", and in full as a tooltip. */
export function Time({ at, exact = false, words }: Props): ReactNode {
  const time = new Date(at);
  const zone = useZone();
  const hydrated = useHydrated();
  const ageNow = (): string | undefined => words ?? (exact ? undefined : recentAge(time));
  const age = useSyncExternalStore(everyHalfMinute, ageNow, ageNow);
  const date = (exact ? formatDateTime : formatShortDate)(time, zone ?? UTC);
  return (
    // The server's clock and calendar may differ from the browser's. React leaves such text as it
    // is, so the key replaces the element.
    <time
      key={String(hydrated)}
      suppressHydrationWarning
      dateTime={time.toISOString()}
      title={formatInFull(time, zone ?? UTC)}
      className={age || zone ? undefined : styles.provisional}
    >
      {age ?? (zone ? date : `${date} ${UTC}`)}
    </time>
  );
}
