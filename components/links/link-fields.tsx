import type { ReactNode, Ref } from "react";
import { EXPIRIES } from "@/components/editor/expiries";
import { Field, InputField, SelectField } from "@/components/ui/form/field";
import styles from "./link-form.module.css";

const VERBATIM = { autoCapitalize: "none", autoComplete: "off", spellCheck: false };

type TargetProps = { value: string; ref: Ref<HTMLInputElement> };

export function TargetField({ value, ref }: TargetProps): ReactNode {
  return (
    <InputField
      label="Web address (URL)"
      name="url"
      ref={ref}
      inputMode="url"
      placeholder="https://example.com/a/long/address"
      defaultValue={value}
      required
      {...VERBATIM}
    />
  );
}

export function AliasField({ origin, value }: { origin: string; value?: string }): ReactNode {
  return (
    <Field label="Alias (optional)">
      {(id) => (
        <div className={styles.alias}>
          <span>{origin.replace(/^\w+:\/\//, "")}</span>
          <span>/s/</span>
          <input id={id} name="alias" placeholder="random" defaultValue={value} {...VERBATIM} />
        </div>
      )}
    </Field>
  );
}

type ExpiryProps = { value: string; /** Words for leaving it as it is. */ unchanged?: string };

export function ExpiryField({ value, unchanged }: ExpiryProps): ReactNode {
  const options = { ...(unchanged && { "": unchanged }), ...EXPIRIES };
  return <SelectField label="Expiry" name="ttl" options={options} defaultValue={value} />;
}
