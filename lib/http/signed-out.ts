/** What any form says when its session has ended. `Alert` adds the way back in. */
export const SIGNED_OUT = "You are no longer signed in, so nothing was changed.";
