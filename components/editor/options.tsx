import type { ComponentProps, ReactNode } from "react";
import { optionsOf } from "@/components/ui/form/options-of";
import { Clock, Eye, Lock } from "@/components/ui/icons";
import type { OwnDetails } from "@/lib/pastes/details";
import { MOST_VIEWS, type OptionName, UNLIMITED } from "@/lib/pastes/options";
import type { Audiences } from "@/lib/web/editor/audiences";
import {
  audienceOfText,
  audienceText,
  type EditorContent,
  type EditorOptions,
  SAME_EXPIRY,
} from "@/lib/web/editor/editor-content";
import { AudienceOptions } from "./audience-options";
import { type EncryptionChoice, EncryptionNote, EncryptOption } from "./encryption/encrypt-option";
import styles from "./options.module.css";
import { Signature } from "./signature";

const UNMODERATED: Partial<Record<string, string>> = {
  private: "Moderators never see a private paste.",
  team: "Moderators never see a team’s paste.",
};

const keptOutWords = (visibility: string): string =>
  "A password or burning keeps out other visitors, but not this site’s operator, who holds the keys. " +
  (UNMODERATED[visibility] ??
    "Moderators can read the paste only while it is reported or flagged.");

const KEPT_OUT_ID = "editor-kept-out";

type Props = {
  content: EditorContent;
  expiries: Record<string, string>;
  audiences: Audiences;
  encryption?: EncryptionChoice;
  /** Of the paste being edited. */
  may?: OwnDetails["may"];
  locked?: boolean;
  viewsUsed?: number;
  inert: boolean;
  onChange: (change: Partial<EditorOptions>) => void;
};

export function Options(props: Props): ReactNode {
  const { content, expiries, audiences, may, locked, viewsUsed = 0, inert, onChange } = props;
  const field = (name: OptionName): ComponentProps<"select"> & ComponentProps<"input"> => ({
    name,
    value: content[name],
    onChange: ({ target }: { target: { value: string } }) => onChange({ [name]: target.value }),
  });
  const burns = content.views !== UNLIMITED;
  const audience = audienceText(content);
  const expiry = (
    <div className={styles.option}>
      <Clock aria-hidden />
      <select aria-label="Expires" {...field("ttl")}>
        {content.editing && <option value={SAME_EXPIRY}>Same expiry</option>}
        {optionsOf(expiries)}
      </select>
    </div>
  );
  if (may && !may.move) {
    return (
      <div className={styles.fixed} inert={inert}>
        {may.keep ? expiry : <input type="hidden" name="ttl" value={SAME_EXPIRY} />}
        <p>Only its author can change who reads it{may.keep ? "" : ", and for how long"}.</p>
        <input type="hidden" name="visibility" value={audience} />
        <input type="hidden" name="views" value={content.views} />
        <input type="hidden" name="signed" value={content.signed} />
      </div>
    );
  }
  return (
    <div className={styles.options} inert={inert}>
      <EncryptionNote content={content} choice={props.encryption} />
      <p id={KEPT_OUT_ID} className={styles.keptOut}>
        {!content.encrypted && keptOutWords(content.visibility)}
        {viewsUsed > 0 && (
          <strong> Readings used so far: {viewsUsed}. A limit above 1 includes them.</strong>
        )}
      </p>
      {expiry}
      <div className={styles.option}>
        <Eye aria-hidden />
        <select
          aria-label="Visibility"
          name="visibility"
          value={audience}
          onChange={({ target }) => onChange(audienceOfText(target.value))}
        >
          <AudienceOptions content={content} audiences={audiences} />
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
      <EncryptOption {...{ content, onChange }} choice={props.encryption} />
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
