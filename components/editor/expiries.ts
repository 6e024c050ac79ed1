import { BLANK_CONTENT, type EditorContent } from "@/lib/web/editor/editor-content";

export const EXPIRIES = {
  "10m": "Keep 10 min",
  "1h": "Keep an hour",
  "1d": "Keep a day",
  "1w": "Keep a week",
  "30d": "Keep a month",
  "1y": "Keep a year",
  never: "Keep forever",
};

/** An expiry that is not on offer gives way to the default, or failing that to the longest. */
export function withOfferedExpiry(
  content: EditorContent,
  expiries: Record<string, string>,
): EditorContent {
  if (content.editing || content.ttl in expiries) return content;
  const ttl = BLANK_CONTENT.ttl in expiries ? BLANK_CONTENT.ttl : Object.keys(expiries).at(-1);
  return { ...content, ttl: ttl ?? content.ttl };
}
