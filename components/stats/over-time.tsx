import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { formatCount, visitsInWords } from "@/components/ui/format";
import { type Period, PERIOD_NAMES, PERIODS } from "@/lib/analytics/periods";
import type { Stats } from "@/lib/analytics/stats";
import { statsPath } from "@/lib/pastes/paths";
import { stepName } from "./axes";
import { Chart } from "./chart";
import styles from "./stats.module.css";

const NAMES: Record<Period, string> = { minute: "Minutes", hour: "Hours", day: "Days" };

export function OverTime({ pasteKey, stats }: { pasteKey: string; stats: Stats }): ReactNode {
  const { period, zone, series } = stats;
  const visits = series.reduce((sum, step) => sum + step.visits, 0);
  const busy = series.filter((step) => step.visits + step.bots > 0).toReversed();
  return (
    <section className={styles.panel} aria-labelledby="over-time">
      <div className={styles.heading}>
        <h2 id="over-time">Visits per {period}</h2>
        <nav className={styles.periods} aria-label="Period">
          {PERIOD_NAMES.map((name) => (
            <ButtonLink
              key={name}
              href={`${statsPath(pasteKey)}?period=${name}`}
              look="quiet"
              aria-current={name === period}
            >
              {NAMES[name]}
            </ButtonLink>
          ))}
        </nav>
      </div>
      <Chart series={series} period={period} zone={zone} />
      <p className={styles.note}>
        {visitsInWords(visits)}
        {series[0] && ` since ${stepName(period, zone, series[0].start)}`}. The last{" "}
        {PERIODS[period].kept} {period}s are kept.
      </p>
      {busy.length > 0 && (
        <details>
          <summary>Show as a table</summary>
          <table className={styles.table} aria-labelledby="over-time">
            <thead>
              <tr>
                <th scope="col">{period === "day" ? "Day" : "From"}</th>
                <th scope="col">Visits</th>
                <th scope="col">Bots</th>
              </tr>
            </thead>
            <tbody>
              {busy.map((step) => (
                <tr key={step.start.getTime()}>
                  <th scope="row">{stepName(period, zone, step.start)}</th>
                  <td>{formatCount(step.visits)}</td>
                  <td>{formatCount(step.bots)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
    </section>
  );
}
