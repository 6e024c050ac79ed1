import { CircleDot, EyeOff, Flame, Globe, KeyRound, Lock, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { gateWords } from "@/lib/pastes/gate-words";
import type { ListedPaste } from "@/lib/web/my-pastes";
import styles from "./rows.module.css";

export const VISIBILITY_NAMES = {
  unlisted: "Only by link",
  public: "Public",
  private: "Private",
  members: "Members only",
  team: "Team",
};

const mark = (Icon: LucideIcon, words?: string): ReactNode => (
  <span className={styles.access} title={words}>
    <Icon aria-hidden />
    <span>{words}</span>
  </span>
);

/** Whether a paste is live, and who can read it, where that is not simply anyone with its link. */
export function AccessMarks({
  paste: { hidden, visibility, gate, run },
}: {
  paste: ListedPaste;
}): ReactNode {
  const words = gateWords(gate, "mark");
  return (
    <>
      {run?.live && mark(CircleDot, "Live")}
      {hidden && mark(EyeOff, "Hidden")}
      {visibility !== "unlisted" &&
        mark(visibility === "public" ? Globe : Lock, VISIBILITY_NAMES[visibility])}
      {gate.locked && mark(KeyRound, words[0])}
      {gate.burns && mark(Flame, words.at(-1))}
    </>
  );
}
