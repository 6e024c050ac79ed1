import { CaseSensitive, Regex, WholeWord } from "lucide-react";

export const SWITCHES = [
  { name: "matchCase", label: "Match case", icon: CaseSensitive },
  { name: "wholeWord", label: "Whole word", icon: WholeWord },
  { name: "regex", label: "Regular expression", icon: Regex },
] as const;
