import type { LiveFile } from "@/lib/generated/prisma/client";

export const MAX_COMMAND_LENGTH = 1000;

/** How a live paste ended. */
export type Ending = {
  exitCode: number | null;
  seconds: number;
  /** Its writer vanished, and the site ended it. */
  abandoned: boolean;
};

/** `Paste.run`: what stays known of a paste that is live, or was. */
export type StoredRun = Partial<Ending> & {
  command: string | null;
  /** The create-only token that made it, which may append to it and finish it. */
  tokenId?: string;
};

export type LiveFileRow = Pick<LiveFile, "name" | "language" | "charset" | "size" | "maxSize">;

/** As details give it. */
export type Run = Omit<Ending, "seconds"> & {
  live: boolean;
  command: string | null;
  /** Null while it is live. */
  seconds: number | null;
};

type RunRow = { run: StoredRun | null; liveFile?: LiveFileRow | null };

export function runOf({ run, liveFile }: RunRow): Run | null {
  if (!run) return null;
  const { command, exitCode = null, seconds = null, abandoned = false } = run;
  return { live: Boolean(liveFile), command, exitCode, seconds, abandoned };
}

type RunJson = Pick<Run, "live" | "command" | "abandoned"> & {
  exit_code: number | null;
  duration_seconds: number | null;
};

/** Under the names of the API and the export. */
export const runJson = (run: Run | null): RunJson => ({
  live: run?.live ?? false,
  command: run?.command ?? null,
  exit_code: run?.exitCode ?? null,
  duration_seconds: run?.seconds ?? null,
  abandoned: run?.abandoned ?? false,
});

type Headed = { title: string | null; run: Pick<StoredRun, "command"> | null };

/** The words that stand above a paste's text, for scanners and moderators. */
export const headingOf = ({ title, run }: Headed): string | null =>
  run?.command && run.command !== title ? `${title ?? ""} ${run.command}` : title;
