const NAMES = [
  "q",
  "tag",
  "language",
  "visibility",
  "protection",
  "sort",
  "cursor",
  // Set on a later page of a search that has found nothing before it.
  "unmatched",
] as const;

/** All that the page's address says. An empty value is an absent one. */
export type View = Record<(typeof NAMES)[number], string>;

export const FILTERS = ["tag", "language", "visibility", "protection"] as const;

export function viewOf(source: { get(name: string): unknown }): View {
  const entries = NAMES.map((name) => {
    const value = source.get(name);
    return [name, typeof value === "string" ? value : ""];
  });
  return Object.fromEntries(entries) as View;
}

export const WHOLE_LIST: View = viewOf(new Map());

export const isSameView = (one: View, other: View): boolean =>
  NAMES.every((name) => one[name] === other[name]);

export const isNarrowed = (view: View): boolean =>
  view.q.trim() !== "" || FILTERS.some((name) => view[name]);

export const firstPageOf = (view: View): View => ({ ...view, cursor: "", unmatched: "" });

/** What the server needs of a view, to find its pastes. */
export const filterOf = (view: View): View => ({ ...view, unmatched: "" });

export function listPath(path: string, parameters: Record<string, string>): string {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
  return query.size > 0 ? `${path}?${query.toString()}` : path;
}
