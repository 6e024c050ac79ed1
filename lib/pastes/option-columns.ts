import { cleanLabel } from "./names";
import {
  type KeptOptions,
  mapOptions,
  type Options,
  OWNER_OPTIONS,
  type OwnerOptions,
  STORED_OPTIONS,
  type StoredOptions,
} from "./options";
import type { PasteRow } from "./rows";

/** An option that should be kept and has no column is a compile error here. */
export type OptionColumns = Pick<PasteRow, keyof KeptOptions | "burnAfterReading">;

const storedAmong = (source: Partial<StoredOptions>): Partial<StoredOptions> =>
  mapOptions(STORED_OPTIONS, "key", ({ key }) => source[key]);

export function ownerOptionsIn(source: OwnerOptions): OwnerOptions;
export function ownerOptionsIn(source: Partial<OwnerOptions>): Partial<OwnerOptions>;
export function ownerOptionsIn(source: Partial<OwnerOptions>): Partial<OwnerOptions> {
  return mapOptions(OWNER_OPTIONS, "key", ({ key }) => source[key]);
}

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
    ...ownerOptionsIn(options),
    ...limitColumns(options),
    ...(title !== undefined && { title: cleanLabel(title) }),
  };
}
