/** What the reader looks for, and how. */
export type Query = {
  text: string;
  matchCase: boolean;
  wholeWord: boolean;
  regex: boolean;
  /** Present if only matching lines are shown: how many more to show on each side of them. */
  context?: number;
};

export const NO_QUERY: Query = { text: "", matchCase: false, wholeWord: false, regex: false };

export const CONTEXTS = [0, 1, 2, 3, 5, 10];

/** The query in a link's settings, if it has one. */
export function queryIn(settings: URLSearchParams): Query | undefined {
  // A field holds one line.
  const text = settings.get("find")?.replace(/[\r\n]/g, "");
  if (!text) return undefined;
  const isOn = (name: string): boolean => settings.get(name)?.startsWith("1") ?? false;
  const lines = parseInt(settings.get("only") ?? "", 10);
  return {
    text,
    matchCase: isOn("case"),
    wholeWord: isOn("word"),
    regex: isOn("regex"),
    context: CONTEXTS.findLast((each) => each <= lines),
  };
}

/** Every setting is named, so that those which are off are removed from the link. */
export function settingsOf(query?: Query): Record<string, string> {
  const { text, matchCase, wholeWord, regex, context } = query?.text ? query : NO_QUERY;
  return {
    find: text,
    case: matchCase ? "1" : "",
    word: wholeWord ? "1" : "",
    regex: regex ? "1" : "",
    only: String(context ?? ""),
  };
}
