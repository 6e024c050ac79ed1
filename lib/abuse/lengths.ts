// The forms and the schemas share these. A browser loads this file, so it imports nothing.

/** Of a blocklist entry or a ban. */
export const LONGEST_LABEL = 200;
/** Of a moderator's decision. */
export const LONGEST_REASON = 500;
/** Of a report or an appeal. */
export const LONGEST_MESSAGE = 2000;
