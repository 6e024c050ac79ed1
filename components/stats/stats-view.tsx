import type { ReactNode } from "react";
import list from "@/components/editor/own-pastes/own-paste-list.module.css";
import { ButtonLink } from "@/components/ui/button";
import { formatCount } from "@/components/ui/format";
import { Download } from "@/components/ui/icons";
import type { Stats } from "@/lib/analytics/stats";
import { isLinkKey, LINK_PREFIX, nounFor } from "@/lib/pastes/key";
import { pagePath } from "@/lib/pastes/paths";
import { OverTime } from "./over-time";
import { RankingPanel } from "./ranking-panel";
import styles from "./stats.module.css";

const REGIONS = new Intl.DisplayNames("en", { type: "region" });

function csvPath(key: string, { period, zone }: Stats): string {
  const subject = isLinkKey(key) ? `links/${key.slice(LINK_PREFIX.length)}` : `pastes/${key}`;
  const query = new URLSearchParams({ format: "csv", period, time_zone: zone });
  return `/api/v1/${subject}/stats?${query}`;
}

export function StatsView({ pasteKey, stats }: { pasteKey: string; stats: Stats }): ReactNode {
  const { title, total, unique, bots, countries, referrers } = stats;
  const totals = { Visits: total, "Unique visitors": unique, "Bots and previews": bots };
  return (
    <>
      <p className={styles.subject}>
        <a href={pagePath(pasteKey)} rel="noreferrer">
          {pagePath(pasteKey)}
        </a>{" "}
        <bdi>{title}</bdi>
      </p>
      {total + bots === 0 ? (
        <div className={list.empty}>
          <strong>No visits yet</strong>
          <p>
            Once this {nounFor(pasteKey)} is opened, you will see here when, from which countries
            and from which sites. A visit can take half a minute to show.
          </p>
        </div>
      ) : (
        <>
          <dl className={styles.totals}>
            {Object.entries(totals).map(([name, count]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{formatCount(count)}</dd>
              </div>
            ))}
          </dl>
          <OverTime pasteKey={pasteKey} stats={stats} />
          <div className={styles.rankings}>
            <RankingPanel
              title="Countries"
              ranking={countries.map(([code, visits]) => [REGIONS.of(code) ?? code, visits])}
              total={total}
              remainder="Unknown"
            />
            <RankingPanel
              title="Referrers"
              ranking={referrers}
              total={total}
              remainder="Direct or other"
            />
          </div>
          <div className={styles.foot}>
            <p className={styles.note}>
              Totals, countries and referrers are of all time. Bots and previews count in no other
              figure. Unique visitors are an estimate.
            </p>
            <ButtonLink href={csvPath(pasteKey, stats)}>
              <Download aria-hidden /> Download CSV
            </ButtonLink>
          </div>
        </>
      )}
    </>
  );
}
