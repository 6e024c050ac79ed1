import type { ReactNode } from "react";
import { visitsInWords } from "@/components/ui/format";
import type { Stats } from "@/lib/analytics/stats";
import { stepStarts } from "@/lib/analytics/steps";
import { UTC, zonedFormat } from "@/lib/text/time-zone";
import { axisTop, stepName, timeTicks } from "./axes";
import styles from "./chart.module.css";

/** Keeps the first bar of a young paste from filling the chart. The spare ones are in the past. */
const FEWEST_SLOTS = 12;
/** Beyond this, gaps between bars would be thinner than a phone's pixel. */
const MOST_SPACED = 72;
/** So that one visit still shows beside thousands. */
const LOWEST_BAR = 0.01;

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

const withZoneName = zonedFormat({ year: "numeric", timeZoneName: "longGeneric" });

/** "Central European Time" */
const zoneName = (zone: string): string =>
  zone === UTC ? UTC : withZoneName(Date.now(), zone).replace(/^\d+\W+/, "");

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** Placed in percentages, with no viewBox, so that labels keep their size at any width. */
export function Chart({
  series,
  period,
  zone,
}: Pick<Stats, "series" | "period" | "zone">): ReactNode {
  const lived = series.map(({ start }) => start.getTime());
  const spare = stepStarts(period, zone, {
    until: Math.min(...lived) - 1,
    most: FEWEST_SLOTS - lived.length,
  });
  const slots = spare.length + lived.length;
  const highest = Math.max(0, ...series.map(({ visits }) => visits));
  const top = axisTop(highest);
  const width = (slots > MOST_SPACED ? 1 : 0.8) / slots;
  const ticks = timeTicks(period, zone, [...spare, ...lived]);
  return (
    <figure className={styles.chart}>
      {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- An img could not take the page's colours. */}
      <svg role="img" aria-label={`Bar chart: at most ${visitsInWords(highest)} per ${period}`}>
        {[0, 0.5, 1].map((share) => (
          <g key={share}>
            <line x2="100%" y1={percent(1 - share)} y2={percent(1 - share)} />
            <text x={-8} y={percent(1 - share)} dy={4} textAnchor="end">
              {COMPACT.format(top * share)}
            </text>
          </g>
        ))}
        {ticks.map(({ slot, label }) => (
          <svg key={slot} x={percent(slot / slots + width / 2)} y="100%">
            <line y2={5} />
            <text y={19} textAnchor="middle">
              {label}
            </text>
          </svg>
        ))}
        {series.map(({ start, visits }, step) => {
          if (visits === 0) return null;
          const height = Math.max(visits / top, LOWEST_BAR);
          return (
            <rect
              key={step}
              x={percent((spare.length + step) / slots)}
              y={percent(1 - height)}
              width={percent(width)}
              height={percent(height)}
            >
              <title>{`${stepName(period, zone, start)}: ${visitsInWords(visits)}`}</title>
            </rect>
          );
        })}
      </svg>
      <figcaption>
        {period === "day" ? "Date" : "Time"} ({zoneName(zone)})
      </figcaption>
    </figure>
  );
}
