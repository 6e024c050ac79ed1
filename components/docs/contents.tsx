import type { ReactNode } from "react";
import type { Group } from "@/lib/web/api/openapi/reference/groups";
import styles from "./reference.module.css";

export function Contents({ groups }: { groups: Group[] }): ReactNode {
  return (
    <nav aria-label="Contents" className={styles.contents}>
      {groups.map(({ id, name, operations }, position) => (
        <details key={id} open={position === 0}>
          <summary>{name}</summary>
          <ul>
            {operations.map((operation) => (
              <li key={operation.id}>
                <a href={`#${operation.id}`}>
                  <code>
                    {operation.method} {operation.path}
                  </code>{" "}
                  <span className="fine-print">{operation.summary}</span>
                </a>
              </li>
            ))}
          </ul>
        </details>
      ))}
    </nav>
  );
}
