import { type ReactNode, useEffect, useRef } from "react";
import { Alert } from "@/components/ui/alert";
import type { Side } from "@/lib/text/merge-lines";
import { type EditorContent, KEEP_FIELD } from "@/lib/web/editor/editor-content";
import styles from "./notices.module.css";

const SIDES: [Side, string][] = [
  ["theirs", "Keep the other edit’s"],
  ["mine", "Keep mine, even if it brings back what the other took out"],
];

type Props = { content: EditorContent; onChange: (change: Partial<EditorContent>) => void };

/** It holds the field that allows a save on top, so that none happens without it being shown. */
export function ConflictNotice({ content: { conflict, onTop }, onChange }: Props): ReactNode {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!conflict) return undefined;
    // After the form has given the focus back to a field, which scrolls too.
    const frame = requestAnimationFrame(() => notice.current?.scrollIntoView({ block: "nearest" }));
    return () => cancelAnimationFrame(frame);
  }, [conflict]);
  if (!conflict || !onTop) return null;

  const advice =
    conflict.clashes.length > 0
      ? "Choose what to keep where the two clash. The rest of both edits will stay."
      : "Saving yours on top applies only what you changed, so the other edit stays.";
  return (
    <div ref={notice} className={styles.conflict}>
      <Alert>{`${conflict.detail} ${advice}`}</Alert>
      <a href={conflict.href} target="_blank">
        See the other edit in a new tab
      </a>
      <input type="hidden" name="onTop" value={onTop.revision} />
      {conflict.clashes.map(({ id, text }) => (
        <fieldset key={id}>
          <legend>{text}</legend>
          {SIDES.map(([side, label]) => (
            <label key={side}>
              <input
                type="radio"
                required
                name={KEEP_FIELD + id}
                value={side}
                checked={onTop.keep[id] === side}
                onChange={() =>
                  onChange({ onTop: { ...onTop, keep: { ...onTop.keep, [id]: side } } })
                }
              />
              {label}
            </label>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
