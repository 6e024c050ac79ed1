import type { NarrowScope } from "./scopes";

export const PLANS = ["free", "paid", "admin"] as const;

export type Plan = (typeof PLANS)[number];

/** Someone who has proved that they hold an account in good standing. */
export type Member = {
  id: string;
  email: string;
  /** What they have chosen to be called. */
  name?: string | null;
  plan: Plan;
  /** As they were when this request began. */
  teamIds?: string[];
  /** The token that they sent, if it may not do everything. */
  narrowToken?: { id: string; scope: NarrowScope };
};
