export const UTC = "UTC";

/** The zone of the browser that this runs in. */
export const localZone = (): string =>
  knownZone(new Intl.DateTimeFormat().resolvedOptions().timeZone) ?? UTC;

/** One spelling of an IANA name such as "europe/berlin", or undefined for anything else. */
export function knownZone(name: string | undefined): string | undefined {
  // Some versions of Node would also take any offset, such as +05:07.
  if (!name || !/^[a-z]/i.test(name)) return undefined;
  try {
    return new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** Making a format takes as long as using it dozens of times. Give it only known zones. */
export function zonedFormat(
  options: Intl.DateTimeFormatOptions,
): (at: number | Date, zone: string) => string {
  const formats = new Map<string, Intl.DateTimeFormat>();
  return (at, timeZone) => {
    const format =
      formats.get(timeZone) ??
      new Intl.DateTimeFormat("en", { ...options, hourCycle: "h23", timeZone });
    formats.set(timeZone, format);
    return format.format(at);
  };
}

const withOffset = zonedFormat({ timeZoneName: "longOffset" });

/** As in "+05:45". */
const offsetOf = (at: number, zone: string): string =>
  /[+-]\d\d:\d\d/.exec(withOffset(at, zone))?.[0] ?? "+00:00";

/** What the zone's clocks show at an instant, as if that were a time in UTC. */
export const wallClock = (at: number, zone: string): number =>
  at - Date.parse(`1970-01-01T00:00${offsetOf(at, zone)}`);

/** As in "2026-03-01T00:00:00.000+05:45". */
export function zonedIso(at: number, zone: string): string {
  const shown = new Date(wallClock(at, zone)).toISOString();
  return zone === UTC ? shown : shown.replace("Z", offsetOf(at, zone));
}
