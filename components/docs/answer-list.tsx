import type { ReactNode } from "react";
import type { Answer } from "@/lib/web/api/openapi/reference/groups";
import { FieldList } from "./field-list";
import styles from "./reference.module.css";

/** Its fields are the same everywhere, so the page gives them once. */
const PROBLEM = "application/problem+json";

export function AnswerList({ answers }: { answers: Answer[] }): ReactNode {
  return (
    <dl className={styles.answers}>
      {answers.map(({ status, description, headers, body }) => (
        <div key={status}>
          <dt>
            <code>{status}</code>
          </dt>
          <dd>
            {description}
            {headers.length > 0 && `, with ${headers.join(" and ")}`}
            {body && Number(status) < 300 && (
              <span className="fine-print"> · {body.mediaType}</span>
            )}
            {body && body.mediaType !== PROBLEM && body.fields.length > 0 && (
              <details>
                <summary>Fields</summary>
                <FieldList fields={body.fields} inAnswer />
              </details>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
