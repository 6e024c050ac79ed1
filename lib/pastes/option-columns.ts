import { cleanLabel } from "./names";
import { mapOptions, type Options, STORED_OPTIONS, type StoredOptions } from "./options";
import type { PasteRow } from "./rows";

/** A stored option that has no column is a compile error here. */
export type OptionColumns = Pick<PasteRow, keyof StoredOptions | "burnAfterReading">;

const storedAmong = (source: Partial<StoredOptions>): Partial<StoredOptions> =>
  mapOptions(STORED_OPTIONS, "key", ({ key }) => source[key]);

// Whether there is a limit stays in `burnAfterReading`, which older servers and archives go by.
export const optionsOfRow = (row: OptionColumns): StoredOptions =>
  ({ ...storedAmong(row), maxViews: row.burnAfterReading ? row.maxViews : null }) as StoredOptions;

function limitColumns({ burnAfterReading, maxViews }: Partial<Options>): Partial<OptionColumns> {
  if (burnAfterReading === undefined && maxViews === undefined) return {};
  return { burnAfterReading: Boolean(burnAfterReading || maxViews), maxViews: maxViews ?? 1 };
}

/** The columns that these options set. */
export function columnsOf(options: Options): OptionColumns;
export function columnsOf(options: Partial<Options>): Partial<OptionColumns>;
export function columnsOf(options: Partial<Options>): Partial<OptionColumns> {
  const { title, maxViews: _, ...asGiven } = storedAmong(options);
  return {
    ...asGiven,
    ...limitColumns(options),
    ...(title !== undefined && { title: cleanLabel(title) }),
  };
}
