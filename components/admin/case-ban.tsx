import type { ReactNode } from "react";
import { ConfirmPopover } from "@/components/ui/confirm-popover";
import { InputField } from "@/components/ui/form/field";
import { LONGEST_LABEL } from "@/lib/abuse/lengths";
import admin from "./admin.module.css";
import styles from "./case.module.css";

export type Bannable = {
  noun: string;
  ownerEmail: string | null;
  /** Null once the paste's address is forgotten. */
  banDays: number | null;
};

type Props = Bannable & { intent: (value: string) => object; typed?: Record<string, string> };

/** Part of the decision's form, whose reason it shares. */
export function BanControls({ noun, ownerEmail, banDays, intent, typed }: Props): ReactNode {
  if (!ownerEmail && !banDays) return null;
  return (
    <details className={styles.fold} open={Boolean(typed?.label || typed?.deletePastes)}>
      <summary>Ban its author</summary>
      <div>
        <InputField
          label="Label, for the list of bans"
          name="label"
          maxLength={LONGEST_LABEL}
          placeholder="Leave empty to use the reason"
          defaultValue={typed?.label ?? ""}
        />
        <label className={styles.choice}>
          <input
            type="checkbox"
            name="deletePastes"
            defaultChecked={Boolean(typed?.deletePastes)}
          />
          Also delete all that they shared, for good
        </label>
        <div className={admin.controls}>
          {ownerEmail && (
            <ConfirmPopover
              label="Ban account"
              question={`Ban ${ownerEmail}?`}
              warning="The account is disabled. A deletion takes its short links and all its pastes but the private ones."
              {...intent("ban-account")}
            >
              <BanOrBoth />
            </ConfirmPopover>
          )}
          {banDays && (
            <ConfirmPopover
              label="Ban address"
              question={`Ban the address that this ${noun} came from?`}
              warning={`Only admins can paste from it for ${banDays} days. A deletion takes what guests and this author shared from it. An address can be a whole office's.`}
              {...intent("ban-address")}
            >
              <BanOrBoth />
            </ConfirmPopover>
          )}
        </div>
      </div>
    </details>
  );
}

/** The styles show the words that fit the tick, so they are right without scripts too. */
function BanOrBoth(): ReactNode {
  return (
    <>
      <span className={styles.unlessTicked}>Ban, and delete nothing</span>
      <span className={styles.ifTicked}>Ban and delete</span>
    </>
  );
}
