import type { ComponentProps, ReactNode } from "react";
import { Field } from "@/components/ui/form/field";
import { sendWithoutSecret } from "@/components/ui/form/send-without-secret";
import { LONGEST_MESSAGE } from "@/lib/abuse/lengths";
import styles from "./abuse.module.css";

type Props = { label: string } & ComponentProps<"textarea">;

/** A few lines for the moderators. */
export function MessageField({ label, ...box }: Props): ReactNode {
  return (
    <Field label={label}>
      {(id) => (
        <textarea
          id={id}
          className={styles.message}
          rows={3}
          ref={sendWithoutSecret}
          maxLength={LONGEST_MESSAGE}
          {...box}
        />
      )}
    </Field>
  );
}
