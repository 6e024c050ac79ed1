import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { formatTime } from "@/components/ui/format";
import type { AuditPage } from "@/lib/abuse/audit";
import { isAnyKey, isLinkKey } from "@/lib/pastes/key";
import styles from "./admin.module.css";
import { casePath } from "./case-list";

export function AuditLog({ entries, next }: AuditPage): ReactNode {
  return (
    <section className={styles.panel} aria-labelledby="audit">
      <h2 id="audit">Audit log</h2>
      {entries.length === 0 && <p className={styles.hint}>Nothing has been done yet.</p>}
      <ul className={styles.rows}>
        {entries.map(({ id, at, by, action, subject }) => (
          <li key={id}>
            <div>
              <p>
                <strong>{action}</strong> {isLinkKey(subject) && "short link "}
                {isAnyKey(subject) ? (
                  <a href={casePath(subject)}>{subject}</a>
                ) : (
                  <bdi>{subject}</bdi>
                )}
              </p>
              <small>
                {formatTime(at.toISOString())} · {by}
              </small>
            </div>
          </li>
        ))}
      </ul>
      {next && <ButtonLink href={`/admin/audit?cursor=${next}`}>Earlier entries</ButtonLink>}
    </section>
  );
}
