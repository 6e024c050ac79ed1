import type { z } from "zod";

/** What people call the fields whose names do not say it. */
const LABELS = new Map([
  ["Idempotency-Key", "Idempotency-Key header"],
  ["burn", "burn option"],
  ["current", "current password"],
  ["days", "number of days"],
  ["email", "e-mail field"],
  ["grep", "text to grep for"],
  ["q", "search"],
  ["ttl", "expiry (ttl)"],
  ["ttl_seconds", "expiry"],
  ["url", "web address"],
  ["value", "entry"],
]);

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

const labelOf = (name: PropertyKey): string =>
  LABELS.get(String(name)) ?? String(name).replaceAll("_", " ");

/** `files.0.name` is "The first file's name". */
export function fieldInWords(path: PropertyKey[]): string {
  const [list, index, ...inner] = typeof path[0] === "number" ? ["items", ...path] : path;
  if (list === undefined) return "The request";
  if (typeof index !== "number") return `The ${path.map(labelOf).join("'s ")}`;
  const noun = labelOf(list).replace(/s$/, "");
  const item = ORDINALS[index]
    ? `The ${ORDINALS[index]} ${noun}`
    : `${noun.charAt(0).toUpperCase()}${noun.slice(1)} ${index + 1}`;
  return [item, ...inner.map(labelOf)].join("'s ");
}

const KINDS: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "an object",
  string: "text",
};

function bound(origin: string, side: string, size: number | bigint): string {
  const amount = `${side} ${size.toLocaleString("en")}`;
  if (origin === "string") return `must have ${amount} characters`;
  return origin === "array" ? `must have ${amount} items` : `must be ${amount}`;
}

/** The end of a sentence about a field, for a rule that has no words of its own. */
export function ruleInWords(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined
        ? "must be given"
        : `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "too_big":
      return bound(issue.origin, "at most", issue.maximum);
    case "too_small":
      return bound(issue.origin, "at least", issue.minimum);
    case "invalid_format":
      return issue.format === "regex" ? "is not valid" : `is not valid ${issue.format}`;
    default:
      return "options" in issue && Array.isArray(issue.options)
        ? `must be one of ${issue.options.join(", ")}`
        : "is not valid";
  }
}
