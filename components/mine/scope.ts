import { createContext } from "react";
import type { Visibility } from "@/lib/pastes/options";
import type { Team } from "@/lib/teams/teams";

/** Whose pastes a list shows, and at which page. Without a `team` they are the member's own. */
export type Scope = {
  path: string;
  team?: Team;
  /** Those to offer as a filter. */
  visibilities: Visibility[];
};

export const ScopeContext = createContext<Scope>({ path: "/mine", visibilities: [] });
