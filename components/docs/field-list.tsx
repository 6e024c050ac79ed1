import type { ReactNode } from "react";
import type { Field } from "@/lib/web/api/openapi/reference/fields";
import styles from "./reference.module.css";

type Props = { fields: Field[]; /** They are received, not sent. */ inAnswer?: boolean };

export function FieldList({ fields, inAnswer }: Props): ReactNode {
  return (
    <dl className={styles.fields}>
      {fields.map(({ name, type, required, rules, description }) => (
        <div key={name}>
          <dt>
            <code>{name}</code>
          </dt>
          <dd>
            <p className="fine-print">
              {[type, ...rules].join(" · ")}
              {required && !inAnswer && <strong> · Required</strong>}
              {!required && inAnswer && " · May be absent"}
            </p>
            {description && <p>{description}</p>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
