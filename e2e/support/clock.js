/**
 * The settings that start an `offcut` process with its clock at this time. PostgreSQL keeps its own.
 * @param {number} time
 */
export const clockAt = (time) => ({
  CLOCK_AHEAD_MS: String(time - Date.now()),
  NODE_OPTIONS: `--import=${new URL("clock-ahead.js", import.meta.url).href}`,
});

/** The settings under which every search runs out of time at its first chance. */
export const RACING_CLOCK = {
  NODE_OPTIONS: `--import=${new URL("clock-racing.js", import.meta.url).href}`,
};
