import { Clock, Eye, Lock } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { optionsOf } from "@/components/ui/options-of";
import { MOST_VIEWS, type OptionName, UNLIMITED } from "@/lib/pastes/options";
import {
  type EditorContent,
  type EditorOptions,
  SAME_EXPIRY,
} from "@/lib/web/editor/editor-content";
import styles from "./options.module.css";
import { Signature } from "./signature";

const VISIBILITIES = { unlisted: "Only by link", public: "Public" };

const KEPT_OUT_ID = "editor-kept-out";

type Props = {
  content: EditorContent;
  expiries: Record<string, string>;
  locked?: boolean;
  viewsUsed?: number;
  inert: boolean;
  onChange: (change: Partial<EditorOptions>) => void;
};

export function Options(props: Props): ReactNode {
  const { content, expiries, locked, viewsUsed = 0, inert, onChange } = props;
  const field = (name: OptionName): ComponentProps<"select"> & ComponentProps<"input"> => ({
    name,
    value: content[name],
    onChange: ({ target }: { target: { value: string } }) => onChange({ [name]: target.value }),
  });
  const burns = content.views !== UNLIMITED;
  return (
    <div className={styles.options} inert={inert}>
      <p id={KEPT_OUT_ID} className={styles.keptOut}>
        A password or burning keeps out other visitors, but not this site’s operator, who holds the
        keys.{" "}
        {content.visibility === "private"
          ? "Moderators never see a private paste."
          : "Moderators can read the paste only while it is reported or flagged."}
        {viewsUsed > 0 && (
          <strong> Readings used so far: {viewsUsed}. A limit above 1 includes them.</strong>
        )}
      </p>
      <div className={styles.option}>
        <Clock aria-hidden />
        <select aria-label="Expires" {...field("ttl")}>
          {content.editing && <option value={SAME_EXPIRY}>Same expiry</option>}
          {optionsOf(expiries)}
        </select>
      </div>
      <div className={styles.option}>
        <Eye aria-hidden />
        <select aria-label="Visibility" {...field("visibility")}>
          {optionsOf(VISIBILITIES)}
          {content.asMember && <option value="private">Private</option>}
        </select>
      </div>
      <div className={styles.option}>
        <Lock aria-hidden />
        <input
          type="password"
          aria-label="Password"
          placeholder={locked && !content.unlock ? "Same password" : "No password"}
          aria-describedby={KEPT_OUT_ID}
          autoComplete="new-password"
          {...field("password")}
        />
      </div>
      <div className={styles.burn}>
        <label className={styles.tick}>
          <input
            type="checkbox"
            name="burn"
            checked={burns}
            onChange={({ target }) => onChange({ views: target.checked ? "1" : UNLIMITED })}
          />
          Burn after reading
        </label>
        <label className={styles.count} title="How many times it can be read">
          ×
          <input
            type="number"
            name="readings"
            aria-label="Readings"
            required
            min={1}
            max={MOST_VIEWS}
            value={burns ? content.views : "1"}
            onChange={({ target }) => onChange({ views: target.value })}
          />
        </label>
      </div>
      <Signature {...{ content, onChange }} />
      {locked && (
        <label className={styles.tick}>
          <input
            type="checkbox"
            name="unlock"
            checked={content.unlock ?? false}
            onChange={({ target }) => onChange({ unlock: target.checked })}
          />
          Remove password
        </label>
      )}
    </div>
  );
}
