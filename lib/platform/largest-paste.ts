/** In bytes. No setting can raise a limit past it, so a client need never send more. */
export const LARGEST_PASTE = 32 * 1024 * 1024;
