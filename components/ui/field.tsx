import { type ComponentProps, type ReactNode, useId } from "react";
import styles from "./field.module.css";

type Props = { label: string; children: (id: string) => ReactNode };

/** A control with its label above it. */
export function Field({ label, children }: Props): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </div>
  );
}

export function InputField({
  label,
  ...input
}: { label: string } & ComponentProps<"input">): ReactNode {
  return <Field label={label}>{(id) => <input id={id} {...input} />}</Field>;
}
