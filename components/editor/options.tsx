import { Clock, Eye, Lock } from "lucide-react";
import type { ReactNode } from "react";
import type { EditorOptions } from "@/lib/http/input/editor-content";
import styles from "./options.module.css";

const EXPIRIES = {
  "10m": "Keep 10 min",
  "1h": "Keep an hour",
  "1d": "Keep a day",
  "1w": "Keep a week",
  "30d": "Keep a month",
  "1y": "Keep a year",
  never: "Keep forever",
};

const VISIBILITIES = { unlisted: "Only by link", public: "Public" };

const optionsOf = (choices: Record<string, string>): ReactNode =>
  Object.entries(choices).map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));

type Props = { options: EditorOptions; onChange: (change: Partial<EditorOptions>) => void };

export function Options({ options, onChange }: Props): ReactNode {
  return (
    <div className={styles.options}>
      <div className={styles.option}>
        <Clock aria-hidden />
        <select
          name="ttl"
          aria-label="Expires"
          value={options.ttl}
          onChange={({ target }) => onChange({ ttl: target.value })}
        >
          {optionsOf(EXPIRIES)}
        </select>
      </div>
      <div className={styles.option}>
        <Eye aria-hidden />
        <select
          name="visibility"
          aria-label="Visibility"
          value={options.visibility}
          onChange={({ target }) => onChange({ visibility: target.value })}
        >
          {optionsOf(VISIBILITIES)}
        </select>
      </div>
      <div className={styles.option}>
        <Lock aria-hidden />
        <input
          type="password"
          name="password"
          aria-label="Password"
          placeholder="No password"
          autoComplete="new-password"
          value={options.password}
          onChange={({ target }) => onChange({ password: target.value })}
        />
      </div>
      <label className={styles.burn}>
        <input
          type="checkbox"
          name="burn"
          checked={options.burn}
          onChange={({ target }) => onChange({ burn: target.checked })}
        />
        Burn after reading
      </label>
    </div>
  );
}
