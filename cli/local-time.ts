const two = (number: number): string => String(number).padStart(2, "0");

/** "2026-03-02", in the terminal's zone. */
export function localDate(iso: string): string {
  const at = new Date(iso);
  return `${at.getFullYear()}-${two(at.getMonth() + 1)}-${two(at.getDate())}`;
}

/** "2026-03-02 18:05:09 GMT+1". It names the zone, since a server's is often not its operator's. */
export const localTime = (iso: string): string =>
  `${localDate(iso)} ${new Date(iso).toLocaleTimeString("en", { hourCycle: "h23", timeZoneName: "short" })}`;
