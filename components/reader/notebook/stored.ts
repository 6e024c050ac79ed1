// A notebook as Jupyter stores it, in version 4 of its format. Nothing in it can be relied on.

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** A text is stored whole, or as a list of its lines. */
export function textOf(value: unknown, between = ""): string {
  if (typeof value === "string") return value;
  return listOf(value)
    .filter((each) => typeof each === "string")
    .join(between);
}
