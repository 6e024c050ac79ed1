// A browser may forbid storage, or have none left. Nothing here throws because of that.

type Area = "localStorage" | "sessionStorage";

export const PREFIX = "offcut:";

export function readStored<Value>(area: Area, name: string): Value | undefined {
  try {
    return (JSON.parse(window[area].getItem(PREFIX + name) ?? "null") as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes the entry. Says whether it worked. */
export function store(area: Area, name: string, value: unknown): boolean {
  try {
    if (value === undefined) window[area].removeItem(PREFIX + name);
    else window[area].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedNames(area: Area, start: string): string[] {
  try {
    return Object.keys(window[area])
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
