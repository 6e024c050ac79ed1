import type { ReactNode } from "react";
import { Tag } from "@/components/ui/icons";
import { ENTER_MOVES_ON } from "./enter-moves-on";
import styles from "./paste-form.module.css";

type Props = { tags: string; forTeam: boolean; onChange: (change: { tags: string }) => void };

export function TagsField({ tags, forTeam, onChange }: Props): ReactNode {
  return (
    <label className={styles.tags} title="Put commas or spaces between tags">
      <Tag aria-hidden />
      <input
        name="tags"
        aria-label="Tags"
        placeholder={forTeam ? "Tags that the team sees" : "Tags that only you see"}
        autoCapitalize="none"
        spellCheck={false}
        value={tags}
        onChange={({ target }) => onChange({ tags: target.value })}
        {...ENTER_MOVES_ON}
      />
    </label>
  );
}
