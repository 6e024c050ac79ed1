import { type ComponentProps, type ReactNode, useId } from "react";
import styles from "./field.module.css";
import { optionsOf } from "./options-of";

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

type InputProps = { label: string } & ComponentProps<"input">;

export function InputField({ label, ...input }: InputProps): ReactNode {
  return <Field label={label}>{(id) => <input id={id} {...input} />}</Field>;
}

type SelectProps = { label: string; options: Record<string, string> } & ComponentProps<"select">;

export function SelectField({ label, options, ...select }: SelectProps): ReactNode {
  return (
    <Field label={label}>
      {(id) => (
        <select id={id} {...select}>
          {optionsOf(options)}
        </select>
      )}
    </Field>
  );
}
