import { cleanLabel } from "./names";
import { mapOptions, STORED_OPTIONS, type StoredOptions } from "./options";
import type { PasteRow } from "./rows";

/** A stored option that has no column is a compile error here. */
export type OptionColumns = Pick<PasteRow, keyof StoredOptions>;

const storedAmong = (source: Partial<StoredOptions>): Partial<StoredOptions> =>
  mapOptions(STORED_OPTIONS, "key", ({ key }) => source[key]);

export const optionsOfRow = (row: OptionColumns): StoredOptions =>
  storedAmong(row) as StoredOptions;

/** The columns that these options set. */
export function columnsOf(options: StoredOptions): OptionColumns;
export function columnsOf(options: Partial<StoredOptions>): Partial<OptionColumns>;
export function columnsOf(options: Partial<StoredOptions>): Partial<OptionColumns> {
  const { title, ...asGiven } = storedAmong(options);
  return { ...asGiven, ...(title !== undefined && { title: cleanLabel(title) }) };
}
