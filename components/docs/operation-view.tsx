import { Fragment, type ReactNode } from "react";
import { isSiteClosed } from "@/lib/pastes/closed-site";
import type { Operation } from "@/lib/web/api/openapi/reference/groups";
import { AnswerList } from "./answer-list";
import { CodeBlock } from "./code-block";
import { FieldList } from "./field-list";
import styles from "./reference.module.css";

function whoMayCall({ open, credentials }: Operation): string {
  const any = credentials
    .map((words) => words.replace(/^./, (first) => first.toLowerCase()))
    .join("; or ");
  if (!open) return `Needs ${any}.`;
  if (!any) return "Open to anyone.";
  return isSiteClosed()
    ? `For members only, so send a token. Takes ${any}.`
    : `Open to anyone. Also takes ${any}.`;
}

export function OperationView({ operation }: { operation: Operation }): ReactNode {
  const { id, method, path, summary, description, parameters, body, answers, example } = operation;
  return (
    <section id={id} className={styles.operation}>
      <h3>
        <a href={`#${id}`}>
          <span className={styles.method}>{method}</span> {path}
        </a>
      </h3>
      <p>{summary}.</p>
      {description && <p>{description}</p>}
      <p className="fine-print">{whoMayCall(operation)}</p>
      <CodeBlock caption="Example" code={example} />
      {Object.entries(parameters).map(
        ([place, fields]) =>
          fields.length > 0 && (
            <Fragment key={place}>
              <h4>In the {place}</h4>
              <FieldList fields={fields} />
            </Fragment>
          ),
      )}
      {body && (
        <>
          <h4>Body: {body.mediaType === "*/*" ? "text, of any content type" : body.mediaType}</h4>
          {body.fields.length > 0 && <FieldList fields={body.fields} />}
        </>
      )}
      <h4>Responses</h4>
      <AnswerList answers={answers} />
    </section>
  );
}
