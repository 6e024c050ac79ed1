import type { ReactNode } from "react";
import { CircleCheck, CircleDot, CircleStop, CircleX, Unplug } from "@/components/ui/icons";
import type { PasteView, RunView } from "@/lib/web/view/paste-view";
import styles from "./run-bar.module.css";
import { RECONNECTING, runInWords, stateOf } from "./run-words";
import { titleOf } from "./titles";

const ICONS = {
  live: CircleDot,
  passed: CircleCheck,
  failed: CircleX,
  abandoned: Unplug,
  ended: CircleStop,
};

/** Nothing, where the heading is the command already. */
export function RunCommand({ paste }: { paste: PasteView }): ReactNode {
  const command = paste.run?.command;
  if (!command || command === titleOf(paste)) return null;
  return (
    <p className={styles.command} dir="ltr">
      <span className="visually-hidden">Command: </span>
      <kbd>{command}</kbd>
    </p>
  );
}

type Props = {
  run: RunView;
  /** The page cannot reach the site, so it does not know that the paste is still live. */
  isCutOff?: boolean;
  /** It stays on the screen, for a reader who is watching the end of the text. */
  sticks?: boolean;
  children?: ReactNode;
};

/** Whether a paste is live, or how it ended. */
export function RunBar({ run, isCutOff, sticks, children }: Props): ReactNode {
  const state = isCutOff ? "abandoned" : stateOf(run);
  const Icon = ICONS[state];
  return (
    <div className={styles.bar} data-state={state} data-sticks={sticks ? "" : undefined}>
      <Icon aria-hidden />
      <output aria-label="State">{isCutOff ? RECONNECTING : runInWords(run)}</output>
      {children}
    </div>
  );
}
