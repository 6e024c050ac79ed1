import type { ReactNode } from "react";
import { EyeOff, FileX, Flame, SearchX } from "@/components/ui/icons";
import type { RefusalView } from "@/lib/web/view/paste-view";

type Words = { title: string; icon: ReactNode; advice: string };

/** The refusals that no second try will change. */
export const FINAL_REFUSALS: Partial<Record<RefusalView["refused"], Words>> = {
  not_found: {
    title: "Not found",
    icon: <SearchX />,
    advice: "Check that the link is whole, or ask its sender for a new one.",
  },
  burned: {
    title: "Already read",
    icon: <Flame />,
    advice: "If that was not you, tell its sender that someone else has seen it.",
  },
  hidden: {
    title: "Hidden",
    icon: <EyeOff />,
    advice: "If it is yours, open its link again to see why and to appeal.",
  },
  damaged: {
    title: "Damaged",
    icon: <FileX />,
    advice: "If it is yours, you can replace its text or delete it.",
  },
};
