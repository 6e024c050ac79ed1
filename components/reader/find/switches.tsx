import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/icon-button";
import { CaseSensitive, Regex, WholeWord } from "@/components/ui/icons";
import type { Query } from "./query";

const SWITCHES = [
  { name: "matchCase", label: "Match case", icon: CaseSensitive },
  { name: "wholeWord", label: "Whole word", icon: WholeWord },
  { name: "regex", label: "Regular expression", icon: Regex },
] as const;

type Props = { query: Query; onChange: (query: Query) => void };

export function Switches({ query, onChange }: Props): ReactNode {
  return SWITCHES.map(({ name, label, icon }) => (
    <IconButton
      key={name}
      {...{ label, icon }}
      aria-pressed={query[name]}
      onClick={() => onChange({ ...query, [name]: !query[name] })}
    />
  ));
}
