import type { ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { LANGUAGES } from "@/lib/pastes/languages";
import styles from "./paste-form.module.css";

type Choices = [value: string, label: string][];

const EXPIRIES: Choices = [
  ["10m", "In 10 minutes"],
  ["1h", "In an hour"],
  ["1d", "In a day"],
  ["1w", "In a week"],
  ["30d", "In a month"],
  ["1y", "In a year"],
  ["never", "Never"],
];

const VISIBILITIES: Choices = [
  ["unlisted", "Unlisted"],
  ["public", "Public"],
];

const LANGUAGE_CHOICES: Choices = [
  ["auto", "Automatic"],
  ...LANGUAGES.map(({ id, name }): Choices[number] => [id, name]),
];

type SelectProps = { label: string; name: string; choices: Choices; defaultValue: string };

function Select({ label, choices, ...props }: SelectProps): ReactNode {
  return (
    <Field label={label}>
      {(id) => (
        <select id={id} {...props}>
          {choices.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Options({ values }: { values: Record<string, string> }): ReactNode {
  const { ttl = "1y", visibility = "unlisted", language = "auto", password, burn } = values;
  return (
    <>
      <Select label="Expires" name="ttl" choices={EXPIRIES} defaultValue={ttl} />
      <Select
        label="Visibility"
        name="visibility"
        choices={VISIBILITIES}
        defaultValue={visibility}
      />
      <Select label="Language" name="language" choices={LANGUAGE_CHOICES} defaultValue={language} />
      <Field label="Password">
        {(id) => (
          <input
            id={id}
            type="password"
            name="password"
            placeholder="None"
            autoComplete="new-password"
            defaultValue={password}
          />
        )}
      </Field>
      <label className={styles.check}>
        <input type="checkbox" name="burn" defaultChecked={Boolean(burn)} /> Burn after reading
      </label>
    </>
  );
}
