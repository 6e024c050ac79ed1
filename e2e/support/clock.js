/**
 * The settings that start an `offcut` process with its clock at this time. PostgreSQL keeps its own.
 * @param {number} time
 */
export const clockAt = (time) => ({
  CLOCK_AHEAD_MS: String(time - Date.now()),
  NODE_OPTIONS: `--import=${new URL("clock-ahead.js", import.meta.url).href}`,
});
