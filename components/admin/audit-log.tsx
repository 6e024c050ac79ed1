import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Facts } from "@/components/ui/facts";
import { Time } from "@/components/ui/time/time";
import type { AuditLine, AuditPage } from "@/lib/abuse/audit";
import { isLinkKey } from "@/lib/pastes/key";
import admin from "./admin.module.css";
import { casePath } from "./case-path";
import styles from "./case.module.css";

/** `pasteKey`: the entries are those of this paste alone. */
type Props = AuditPage & { pasteKey?: string };

function Subject({ subject, pasteKey }: AuditLine): ReactNode {
  if (!pasteKey) return <bdi>{subject}</bdi>;
  return (
    <>
      {isLinkKey(subject) && "short link "}
      <a href={casePath(pasteKey)}>{subject}</a>
    </>
  );
}

function Entries({ entries, pasteKey }: Pick<Props, "entries" | "pasteKey">): ReactNode {
  return (
    <ul className={admin.rows}>
      {entries.map((entry) => {
        const { id, at, by, action, subject, revision, reason, message } = entry;
        const facts = [<Time key="at" at={at} exact />, by, revision && `revision ${revision}`];
        return (
          <li key={id}>
            <div className={styles.entry}>
              <p>
                <strong>{action}</strong> {subject !== pasteKey && <Subject {...entry} />}
              </p>
              {reason && (
                <p dir="auto">{action.startsWith("report") ? reason.replace("_", " ") : reason}</p>
              )}
              {message && <blockquote dir="auto">{message}</blockquote>}
              <small>
                <Facts of={facts} />
              </small>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function Earlier({ next, pasteKey }: Props): ReactNode {
  const only = pasteKey ? `&paste_id=${pasteKey}` : "";
  return (
    next && <ButtonLink href={`/admin/audit?cursor=${next}${only}`}>Earlier entries</ButtonLink>
  );
}

export function AuditLog(props: Props): ReactNode {
  const { entries, pasteKey } = props;
  return (
    <section className={admin.panel} aria-labelledby="audit">
      <h2 id="audit">Audit log{pasteKey && ` of ${pasteKey}`}</h2>
      {entries.length === 0 && <p className={admin.hint}>Nothing has been done yet.</p>}
      <Entries {...props} />
      <Earlier {...props} />
    </section>
  );
}

/** One paste's entries, in the order in which things happened. */
export function CaseHistory(props: Props & { open: boolean }): ReactNode {
  const { entries, pasteKey, open } = props;
  if (entries.length === 0) return null;
  const inOrder = entries.toReversed().toSorted((a, b) => a.at.getTime() - b.at.getTime());
  return (
    <details className={`${styles.fold} ${styles.history}`} open={open} aria-label="History">
      <summary>History</summary>
      <div>
        <Earlier {...props} />
        <Entries entries={inOrder} pasteKey={pasteKey} />
      </div>
    </details>
  );
}
