import type { RunView } from "@/lib/web/view/paste-view";

/** "0.4 s", "12 s", "3 min 5 s", "2 h 10 min". */
export function formatRunTime(seconds: number): string {
  if (seconds < 10) return `${Number(seconds.toFixed(1))} s`;
  const whole = Math.round(seconds);
  const minutes = Math.floor(whole / 60);
  if (minutes === 0) return `${whole} s`;
  if (minutes < 60) return `${minutes} min ${whole % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export const RECONNECTING = "Reconnecting…";

export type RunState = "live" | "passed" | "failed" | "abandoned" | "ended";

export function stateOf({ live, abandoned, exitCode }: RunView): RunState {
  if (live) return "live";
  if (abandoned) return "abandoned";
  if (exitCode === null) return "ended";
  return exitCode === 0 ? "passed" : "failed";
}

export function runInWords(run: RunView): string {
  const { live, abandoned, exitCode, seconds } = run;
  if (live) return "Live";
  const after = seconds === null ? "" : ` after ${formatRunTime(seconds)}`;
  if (abandoned) return `Cut off${after}: its writer vanished`;
  return exitCode === null ? `Ended${after}` : `Exit code ${exitCode}${after}`;
}
