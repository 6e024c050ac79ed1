"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { InputField, SelectField } from "@/components/ui/form/field";
import { useForm } from "@/components/ui/form/use-form";
import { LONGEST_LABEL } from "@/lib/abuse/lengths";
import styles from "./admin.module.css";
import { type AdminAction, OutcomeView } from "./outcome";

const KINDS = { word: "Word or phrase", domain: "Domain", hash: "A file's SHA-256" };

export function BlockForm({ action }: { action: AdminAction }): ReactNode {
  const { props, state, failure, pending } = useForm(action, {});
  return (
    <form {...props} className={styles.panel} aria-labelledby="block">
      <h2 id="block">Block something</h2>
      <p className={styles.hint}>
        It holds for pastes that are made, edited or reported from now on. For a domain, you can
        paste any link to it.
      </p>
      <div className={styles.controls}>
        <SelectField label="Kind" name="kind" options={KINDS} defaultValue={state.typed?.kind} />
        <InputField
          label="Value"
          name="value"
          required
          autoCapitalize="none"
          autoComplete="off"
          defaultValue={state.typed?.value}
        />
        <InputField
          label="Label (optional)"
          name="label"
          maxLength={LONGEST_LABEL}
          autoComplete="off"
          defaultValue={state.typed?.label}
        />
        <Button look="primary" disabled={pending}>
          Block
        </Button>
      </div>
      <OutcomeView state={state} failure={failure} />
    </form>
  );
}
