/** In the terminal's zone. Swedish spells a time as ISO 8601 does, but with a typographic minus. */
const localFormat =
  (options: Intl.DateTimeFormatOptions) =>
  (iso: string): string =>
    new Date(iso).toLocaleString("sv-SE", options).replace("−", "-");

export const localDate = localFormat({ dateStyle: "short" });

export const localTime = localFormat({ dateStyle: "short", timeStyle: "short" });

/** With seconds and the zone, since a server's is often not its operator's. */
export const localTimeInFull = localFormat({ dateStyle: "short", timeStyle: "long" });
