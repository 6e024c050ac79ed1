import type { OutcomeView, RefusalView } from "@/lib/web/view/paste-view";

/** What stands between the reader and the text. */
export type GateKind = { locked: boolean; burns: boolean };

/** An attempt's outcome, with the form it came from: a 429 or a 503 says nothing of the paste. */
export type Attempt = { view: OutcomeView; from: GateKind };

export function gateFor({ refused, burns }: RefusalView): GateKind | undefined {
  const locked = refused === "password_required" || refused === "wrong_password";
  return locked || burns ? { locked, burns } : undefined;
}
