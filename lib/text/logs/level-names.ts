/** An error, a warning, debug or trace, and any other level. */
export type Level = "E" | "W" | "D" | ".";

const NAMES: Record<Level, string> = {
  E: "error err erro eror fatal fata ftl critical crit severe panic dpanic pani emerg emergency alert",
  W: "warning warn wrn",
  D: "debug debu dbg dbug trace trac trc trce verbose vrb fine finer finest silly",
  ".": "info information inf notice log",
};

const LEVELS = new Map(
  Object.entries(NAMES).flatMap(([level, names]) =>
    names.split(" ").map((name) => [name, level as Level]),
  ),
);

export const LEVEL_NAMES = [...LEVELS.keys()];

/** Those of pino and bunyan, from 10 to 60. */
const NUMBERED = ["trace", "debug", "info", "warn", "error", "fatal"];

/** The word for a level that may be a number. */
export const levelName = (stated: string): string =>
  (/^[1-6]0$/.test(stated) && NUMBERED[Number(stated[0]) - 1]) || stated;

/** Go's slog writes levels in between as `ERROR+2`. */
export const levelOf = (stated: string): Level | undefined =>
  LEVELS.get(
    levelName(stated)
      .toLowerCase()
      .replace(/[+-]\d+$/, ""),
  );
