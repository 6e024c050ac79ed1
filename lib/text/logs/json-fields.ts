export type Field = [name: string, value: string];

/** Deeper values stay as they were written. */
const MOST_DEPTH = 4;

const TOKEN = /["{}[\],]/g;

/** The place just after the string that opens at `start`. */
function endOfString(json: string, start: number): number {
  let at = start + 1;
  while (json[at] !== '"') at += json[at] === "\\" ? 2 : 1;
  return at + 1;
}

/** The sources of an object's members, or of an array's items. */
function partsOf(json: string): string[] {
  const parts: string[] = [];
  let start = 1;
  let depth = 0;
  TOKEN.lastIndex = 1;
  for (let found = TOKEN.exec(json); found; found = TOKEN.exec(json)) {
    const [token] = found;
    if (token === '"') TOKEN.lastIndex = endOfString(json, found.index);
    else if (token === "{" || token === "[") depth++;
    else if (depth === 0) {
      parts.push(json.slice(start, found.index).trim());
      start = found.index + 1;
    } else if (token !== ",") depth--;
  }
  return parts.filter(Boolean);
}

const membersOf = (object: string): Field[] =>
  partsOf(object).map((member) => {
    const end = endOfString(member, 0);
    return [JSON.parse(member.slice(0, end)), member.slice(member.indexOf(":", end) + 1).trim()];
  });

function flattened([name, source]: Field, depth: number): Field[] {
  if (source.startsWith('"')) return [[name, JSON.parse(source)]];
  let inner: Field[] = [];
  if (depth < MOST_DEPTH && source.startsWith("{")) inner = membersOf(source);
  // A list is easier to read whole, unless that would hide its line breaks.
  if (depth < MOST_DEPTH && source.startsWith("[") && source.includes("\\n"))
    inner = partsOf(source).map((item, index) => [String(index), item]);
  if (inner.length === 0) return [[name, source]];
  return inner.flatMap(([key, value]) => flattened([`${name}.${key}`, value], depth + 1));
}

/**
 * A JSON object's values by their dotted paths. They are cut from the source, since parsing would
 * round big integers, reorder names and drop those that repeat.
 */
export function fieldsOf(source: string): Field[] | undefined {
  const json = source.trim();
  if (!json.startsWith("{") || !json.endsWith("}")) return undefined;
  try {
    JSON.parse(json);
  } catch {
    return undefined;
  }
  return membersOf(json).flatMap((member) => flattened(member, 1));
}
