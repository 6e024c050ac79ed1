export const TTL_TEXT = /^(\d+[smhdwy]?|never)$/;
export const TTL_RULE = "must be seconds, a time such as 10m, 1h or 7d, or never";

const UNIT_SECONDS: Record<string, number> = {
  "": 1,
  s: 1,
  m: 60,
  h: 3600,
  d: 86_400,
  w: 7 * 86_400,
  y: 365 * 86_400,
};

export function toSeconds(ttl: string): number | null {
  if (ttl === "never") return null;
  return parseInt(ttl, 10) * (UNIT_SECONDS[ttl.replace(/^\d+/, "")] ?? NaN);
}
