import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import type { CaseFile } from "@/lib/abuse/cases";
import styles from "./admin.module.css";
import { casePath } from "./case-path";
import { CaseSummary } from "./case-summary";

const REPORTS_IN_LIST = 3;

type Props = { total: number; cases: CaseFile[]; next: number | null };

export function CaseList({ total, cases, next }: Props): ReactNode {
  return (
    <section className={styles.panel} aria-labelledby="queue">
      <h2 id="queue">{total > 0 ? `${total} waiting` : "Nothing is waiting"}</h2>
      <p className={styles.hint}>Appeals and reports come first, then what the scanners found.</p>
      <ul className={styles.rows}>
        {cases.map((file) => (
          <li key={file.paste.key}>
            <div>
              <a className={styles.title} href={casePath(file.paste.key)}>
                {file.paste.title ?? file.paste.key}
              </a>
              <CaseSummary
                file={file}
                mostReports={REPORTS_IN_LIST}
                page={casePath(file.paste.key)}
              />
            </div>
          </li>
        ))}
      </ul>
      {next !== null && <ButtonLink href={`/admin/queue?offset=${next}`}>Next page</ButtonLink>}
    </section>
  );
}
