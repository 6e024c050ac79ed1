import { localZone } from "@/lib/text/time-zone";

/** Set only for members, so that the server can write their times in their zone. */
export const ZONE_COOKIE = "offcut.zone";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function rememberZone(): void {
  document.cookie = `${ZONE_COOKIE}=${encodeURIComponent(localZone())}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

export function forgetZone(): void {
  document.cookie = `${ZONE_COOKIE}=; path=/; max-age=0`;
}
