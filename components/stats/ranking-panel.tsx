import type { ReactNode } from "react";
import { formatCount } from "@/components/ui/format";
import type { Ranking } from "@/lib/analytics/store";
import styles from "./stats.module.css";

const LISTED_OPENLY = 10;

type TableProps = { title: string; ranking: Ranking; total: number };

function shareInWords(share: number): string {
  return share < 0.01 ? "<1%" : `${Math.round(100 * share)}%`;
}

/** Anyone can claim any referrer, so a name is never a link. */
function RankingTable({ title, ranking, total }: TableProps): ReactNode {
  return (
    <table className={styles.table} aria-label={title}>
      <thead>
        <tr>
          <th scope="col">From</th>
          <th scope="col">Visits</th>
          <th scope="col">Share</th>
        </tr>
      </thead>
      <tbody>
        {ranking.map(([name, visits], place) => (
          <tr key={place}>
            <th scope="row">{name}</th>
            <td>{formatCount(visits)}</td>
            <td>{shareInWords(visits / total)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type Props = TableProps & { /** The name for visits that the ranking lacks. */ remainder: string };

export function RankingPanel({ title, ranking, total, remainder }: Props): ReactNode {
  if (total === 0) return null;
  const unnamed = ranking.reduce((left, [, visits]) => left - visits, total);
  const first = ranking.slice(0, LISTED_OPENLY);
  const rest = ranking.slice(LISTED_OPENLY);
  if (unnamed > 0) first.push([remainder, unnamed]);
  return (
    <section className={styles.panel}>
      <h2>{title}</h2>
      <RankingTable title={title} ranking={first} total={total} />
      {rest.length > 0 && (
        <details>
          <summary>Show {rest.length} more</summary>
          <RankingTable title={`More ${title.toLowerCase()}`} ranking={rest} total={total} />
        </details>
      )}
    </section>
  );
}
