import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { counted } from "@/components/ui/format";
import styles from "./find-bar.module.css";
import { CONTEXTS, type Query } from "./query";
import { Switches } from "./switches";

type Props = { query: Query; onChange: (query: Query) => void };

export function FindOptions({ query, onChange }: Props): ReactNode {
  const filtering = query.context !== undefined;
  return (
    <div className={styles.options}>
      <Switches query={query} onChange={onChange} />
      <Button
        type="button"
        look="quiet"
        aria-pressed={filtering}
        onClick={() => onChange({ ...query, context: filtering ? undefined : 0 })}
      >
        Only matching lines
      </Button>
      {filtering && (
        <select
          aria-label="Lines of context"
          title="Lines of context"
          value={query.context}
          onChange={({ target }) => onChange({ ...query, context: Number(target.value) })}
        >
          {CONTEXTS.map((lines) => (
            <option key={lines} value={lines}>
              {`±${counted(lines, "line")}`}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
