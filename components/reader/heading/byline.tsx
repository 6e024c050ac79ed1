"use client";

import type { ReactNode } from "react";
import { Time } from "@/components/ui/time/time";
import { formatDateTime } from "@/components/ui/time/time-words";
import timeStyles from "@/components/ui/time/time.module.css";
import { useHydrated } from "@/components/ui/use-hydrated";
import { UTC } from "@/lib/text/time-zone";
import type { PasteView } from "@/lib/web/view/paste-view";
import styles from "./byline.module.css";
import { Expiry } from "./expiry";

/** The HTML may be reused for months, so it gives the date and never an age. */
function Moment({ verb, at }: { verb: string; at: string }): ReactNode {
  return useHydrated() ? (
    <span>
      {verb} <Time at={at} />
    </span>
  ) : (
    <span className={timeStyles.provisional}>
      {verb} <time dateTime={at}>{`${formatDateTime(new Date(at), UTC)} ${UTC}`}</time>
    </span>
  );
}

/** Who a paste is by, when it was made and edited, and when it ends. */
export function Byline({ paste }: { paste: PasteView }): ReactNode {
  const { author, createdAt, editedAt, usedReading, lastCopy } = paste;
  const isLong = author ?? editedAt ?? usedReading;
  return (
    // When the reader's own times come, the key replaces the whole line, so that no part of it is pushed along.
    <p key={String(useHydrated())} className={styles.byline} data-long={isLong ? "" : undefined}>
      <span>
        {author && (
          <span className={styles.author} title={author}>
            <span className="visually-hidden">By </span>
            <bdi>{author}</bdi>
          </span>
        )}{" "}
        <Moment verb="Made" at={createdAt} />
      </span>{" "}
      <span>
        {editedAt && <Moment verb="Edited" at={editedAt} />}{" "}
        {usedReading ? (
          <span className={styles.burned}>
            {lastCopy ? "This is the last copy." : "This copy used up a reading."} Copy or save it
            before you leave.
          </span>
        ) : (
          <Expiry expiresAt={paste.expiresAt} />
        )}
      </span>
    </p>
  );
}
