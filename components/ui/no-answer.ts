export const NO_ANSWER = "The server could not be reached. Check your connection and try again.";
