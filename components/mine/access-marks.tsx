import { EyeOff, Flame, Globe, KeyRound, Lock, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { gateWords } from "@/lib/pastes/gate-words";
import type { ListedPaste } from "@/lib/web/my-pastes";
import styles from "./rows.module.css";

export const VISIBILITY_NAMES = { unlisted: "Only by link", public: "Public", private: "Private" };

const mark = (Icon: LucideIcon, words?: string): ReactNode => (
  <span className={styles.access} title={words}>
    <Icon aria-hidden />
    <span>{words}</span>
  </span>
);

/** Who can read a paste, where that is not simply anyone with its link. */
export function AccessMarks({
  paste: { hidden, visibility, gate },
}: {
  paste: ListedPaste;
}): ReactNode {
  const words = gateWords(gate, "mark");
  return (
    <>
      {hidden && mark(EyeOff, "Hidden")}
      {visibility !== "unlisted" &&
        mark(visibility === "public" ? Globe : Lock, VISIBILITY_NAMES[visibility])}
      {gate.locked && mark(KeyRound, words[0])}
      {gate.burns && mark(Flame, words.at(-1))}
    </>
  );
}
