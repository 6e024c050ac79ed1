/** Members' own pages set it, so that the server can write their times in their zone. */
export const ZONE_COOKIE = "offcut.zone";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function rememberZone(zone: string): void {
  document.cookie = `${ZONE_COOKIE}=${encodeURIComponent(zone)}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}
