import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { titleOf } from "@/components/reader/heading/titles";
import { DeadEnd } from "@/components/ui/dead-end";
import { Inbox } from "@/components/ui/icons";
import { Time } from "@/components/ui/time/time";
import { pagePath } from "@/lib/pastes/paths";
import { listRecent } from "@/lib/pastes/recent";
import { signInAndReturn } from "@/lib/web/auth/signed-in";
import { memberOrGuestOf } from "@/lib/web/view/open-request";
import { FEED_PATH, RECENT_COUNT, summaryOf } from "./listing";
import styles from "./recent.module.css";

export const metadata: Metadata = { title: "Recent pastes" };

export default async function RecentPage(): Promise<ReactNode> {
  const pastes = await listRecent(RECENT_COUNT, await memberOrGuestOf(await headers()));
  if ("refused" in pastes) return signInAndReturn("/recent");
  return (
    <>
      <link rel="alternate" type="application/atom+xml" title="Recent pastes" href={FEED_PATH} />
      {pastes.length === 0 ? (
        <DeadEnd title="No public pastes yet" icon={<Inbox />}>
          A paste appears here if its author makes it public, once it has passed its scan.
        </DeadEnd>
      ) : (
        <div className={styles.recent}>
          <div className={styles.heading}>
            <h1>Recent pastes</h1>
            <a href={FEED_PATH}>Feed</a>
          </div>
          <ul className={styles.list}>
            {pastes.map((paste) => (
              <li key={paste.key}>
                <a href={pagePath(paste.key)} rel="ugc">
                  <strong dir="auto">{titleOf(paste)}</strong>
                  <small>
                    {summaryOf(paste)} · <Time at={paste.createdAt} />
                  </small>
                </a>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
