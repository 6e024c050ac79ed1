import { type ReactNode, use } from "react";
import {
  CircleDot,
  EyeOff,
  Flame,
  Globe,
  KeyRound,
  Lock,
  type IconType,
  ShieldCheck,
  Users,
  Building2,
} from "@/components/ui/icons";
import { gateWords } from "@/lib/pastes/gate-words";
import type { Visibility } from "@/lib/pastes/options";
import type { ListedPaste } from "@/lib/web/my-pastes";
import styles from "./rows.module.css";
import { ScopeContext } from "./scope";

export const VISIBILITY_NAMES: Record<Visibility, string> = {
  unlisted: "Only by link",
  public: "Public",
  members: "Members only",
  team: "A team",
  private: "Private",
};

const ICONS = { public: Globe, members: Building2, team: Users, private: Lock };

const mark = (Icon: IconType, words?: string): ReactNode => (
  <span className={styles.access} title={words}>
    <Icon aria-hidden />
    <span dir="auto">{words}</span>
  </span>
);

/** Whether a paste is live, and who can read it, where that is not simply anyone with its link. */
export function AccessMarks({
  paste: { hidden, visibility, teamName, gate, run },
}: {
  paste: ListedPaste;
}): ReactNode {
  const isTeamsList = use(ScopeContext).team !== undefined;
  const words = gateWords(gate, "mark");
  return (
    <>
      {run?.live && mark(CircleDot, "Live")}
      {hidden && mark(EyeOff, "Hidden")}
      {visibility !== "unlisted" &&
        !isTeamsList &&
        mark(ICONS[visibility], teamName ?? VISIBILITY_NAMES[visibility])}
      {gate.encrypted && mark(ShieldCheck, "Encrypted")}
      {gate.locked && mark(KeyRound, words[0])}
      {gate.burns && mark(Flame, words.at(-1))}
    </>
  );
}
