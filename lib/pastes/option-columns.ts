import { type Audience, type AudienceColumns, visibilityOf } from "./audience";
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
export type OptionColumns = Pick<
  PasteRow,
  Exclude<keyof KeptOptions, keyof Audience> | "burnAfterReading"
>;

const storedAmong = (source: Partial<StoredOptions>): Partial<StoredOptions> =>
  mapOptions(STORED_OPTIONS, "key", ({ key }) => source[key]);

export function ownerOptionsIn(source: OwnerOptions): OwnerOptions;
export function ownerOptionsIn(source: Partial<OwnerOptions>): Partial<OwnerOptions>;
export function ownerOptionsIn(source: Partial<OwnerOptions>): Partial<OwnerOptions> {
  return mapOptions(OWNER_OPTIONS, "key", ({ key }) => source[key]);
}

// Whether there is a limit stays in `burnAfterReading`, which older servers and archives go by.
export const optionsOfRow = (
  row: OptionColumns & AudienceColumns & Pick<PasteRow, "team">,
): StoredOptions =>
  Object.assign(storedAmong(row as Omit<typeof row, "team">), {
    visibility: visibilityOf(row),
    team: row.team?.slug ?? null,
    maxViews: row.burnAfterReading ? row.maxViews : null,
  }) as StoredOptions;

function limitColumns({ burnAfterReading, maxViews }: Partial<Options>): Partial<OptionColumns> {
  if (burnAfterReading === undefined && maxViews === undefined) return {};
  return { burnAfterReading: Boolean(burnAfterReading || maxViews), maxViews: maxViews ?? 1 };
}

/** The columns that these options set. Those of the audience come from `chooseAudience`. */
export function columnsOf(options: Options): OptionColumns;
export function columnsOf(options: Partial<Options>): Partial<OptionColumns>;
export function columnsOf(options: Partial<Options>): Partial<OptionColumns> {
  const { title, maxViews: _, visibility: __, team: ___, ...asGiven } = storedAmong(options);
  return {
    ...asGiven,
    ...ownerOptionsIn(options),
    ...limitColumns(options),
    ...(title !== undefined && { title: cleanLabel(title) }),
  };
}
