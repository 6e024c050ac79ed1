import { numberAt, spellNumber } from "./container";

// EXIF is a TIFF file: a header, then tables of 12-byte entries (tag, type, count, value or offset).
// A place is found by the look of its entry, and not by following the offsets that lead to it. So
// it is found in a thumbnail too, and where damage or another program has cut it off from the rest.

type Header = { at: number; littleEndian: boolean };

const ENTRY_BYTES = 12;
const [ASCII, SHORT, RATIONAL, UNDEFINED, SIGNED_RATIONAL] = [2, 3, 5, 7, 10];
const [ORIENTATION, GPS_AREA] = [0x112, 0x1c];

/** Latitude and longitude, of the camera and of its subject. Each follows the tag of its hemisphere. */
const COORDINATES: [tag: number, hemispheres: string][] = [
  [0x02, "NS"],
  [0x04, "EW"],
  [0x14, "NS"],
  [0x16, "EW"],
];

// oxlint-disable-next-line no-control-regex -- It searches bytes.
const AREA_NAME = /^(?:ASCII\0{3}|JIS\0{5}|UNICODE\0)\0?[^\0 -]/;

/** More than any camera's file holds. */
const MOST_HEADERS = 64;
const MOST_ENTRIES = 512;

/** The makers whose notes spell out a place. `skip` is what comes before its name. */
const MAKER_NOTES = [
  { mark: "Panasonic\0\0\0", table: 12, tags: [0x67, 0x69, 0x6b, 0x6d, 0x6f, 0x80], skip: 0 },
  { mark: "LEICA\0\0\0", table: 8, tags: [0x67, 0x69, 0x6b, 0x6d, 0x6f, 0x80], skip: 0 },
  { mark: "Nikon\0\x02", table: 18, tags: [0x39], skip: 5 },
];

function* placesOf(data: string, wanted: string): Generator<number> {
  for (let at = data.indexOf(wanted); at >= 0; at = data.indexOf(wanted, at + 1)) yield at;
}

function headersIn(data: string): Header[] {
  const headers: Header[] = [];
  for (const { index: at, 0: mark } of data.matchAll(/II\*\0|MM\0\*/g)) {
    const littleEndian = mark.startsWith("I");
    // Pixels spell those four bytes now and then, but hardly with an offset that fits.
    if (at + numberAt(data, at + 4, 4, littleEndian) < data.length)
      if (headers.push({ at, littleEndian }) > MOST_HEADERS) break;
  }
  return headers;
}

function entriesOf(data: string, table: number, littleEndian: boolean): number[] {
  const length = Math.min(numberAt(data, table, 2, littleEndian), MOST_ENTRIES);
  return Array.from({ length }, (_, index) => table + 2 + index * ENTRY_BYTES);
}

const entryStart = (tag: number, type: number, count: number, littleEndian: boolean): string =>
  spellNumber(tag, 2, littleEndian) +
  spellNumber(type, 2, littleEndian) +
  spellNumber(count, 4, littleEndian);

/** A camera without a fix writes zeros, and so does a phone that has hidden the place already. */
function isZero(data: string, entry: number, headers: Header[], littleEndian: boolean): boolean {
  const offset = numberAt(data, entry + 8, 4, littleEndian);
  // Any header before the entry may be the one that its offset counts from.
  const own = headers.filter(({ at }) => at < entry);
  const isZeroFrom = ({ at }: Header): boolean =>
    [0, 8, 16].every((part) => data.startsWith("\0\0\0\0", at + offset + part));
  return own.length > 0 && own.every(isZeroFrom);
}

function hasCoordinate(data: string, headers: Header[], littleEndian: boolean): boolean {
  // Read in the wrong order and a byte out of step, other entries can look like these.
  if (headers.length > 0 && headers.every((header) => header.littleEndian !== littleEndian))
    return false;
  return COORDINATES.some(([tag, hemispheres]) => {
    const usual = [RATIONAL, SIGNED_RATIONAL].map((type) => entryStart(tag, type, 3, littleEndian));
    for (const start of usual)
      for (const entry of placesOf(data, start))
        if (!isZero(data, entry, headers, littleEndian)) return true;
    // Some programs write a coordinate as one number or as text. Its hemisphere gives it away.
    for (const entry of placesOf(data, entryStart(tag - 1, ASCII, 2, littleEndian))) {
      const next = data.slice(entry + ENTRY_BYTES, entry + ENTRY_BYTES + 8);
      const isOdd = numberAt(next, 0, 2, littleEndian) === tag && !usual.includes(next);
      if (isOdd && hemispheres.includes(data[entry + 8] ?? "?")) return true;
    }
    return false;
  });
}

/** An area's name follows eight bytes that say how it is encoded. */
function namesArea(data: string, headers: Header[]): boolean {
  return [true, false].some((littleEndian) => {
    const start = entryStart(GPS_AREA, UNDEFINED, 0, littleEndian).slice(0, 4);
    for (const entry of placesOf(data, start)) {
      const size = Math.min(numberAt(data, entry + 4, 4, littleEndian), 10);
      const offset = numberAt(data, entry + 8, 4, littleEndian);
      const values = headers.map(({ at }) => data.slice(at + offset, at + offset + size));
      if (values.some((value) => AREA_NAME.test(value))) return true;
    }
    return false;
  });
}

function makerNamesPlace(data: string, headers: Header[]): boolean {
  return MAKER_NOTES.some(({ mark, table, tags, skip }) =>
    headers.some(({ at: header }) => {
      const note = data.indexOf(mark, header);
      // Nikon's note has a header of its own, from which its offsets count.
      const base = note < 0 ? undefined : headers.findLast(({ at }) => at < note + table);
      if (!base) return false;
      const read = (at: number, size: number): number =>
        numberAt(data, at, size, base.littleEndian);
      return entriesOf(data, note + table, base.littleEndian).some((entry) => {
        const [tag, type, size] = [read(entry, 2), read(entry + 2, 2), read(entry + 4, 4)];
        if (!tags.includes(tag) || (type !== ASCII && type !== UNDEFINED)) return false;
        const start = size > 4 ? base.at + read(entry + 8, 4) : entry + 8;
        return /^[\w\x80-\xfe]/.test(data.slice(start + skip, start + Math.min(size, skip + 1)));
      });
    }),
  );
}

export function exifNamesPlace(data: string): boolean {
  const headers = headersIn(data);
  return (
    headers.length > MOST_HEADERS ||
    hasCoordinate(data, headers, true) ||
    hasCoordinate(data, headers, false) ||
    namesArea(data, headers) ||
    makerNamesPlace(data, headers)
  );
}

/** EXIF that says which way is up and nothing else. Undefined for a picture that needs no turning. */
export function orientationAlone(exif: string): string | undefined {
  const tiff = exif.replace(/^Exif\0./s, "");
  const littleEndian = tiff.startsWith("II");
  const entry = entriesOf(tiff, numberAt(tiff, 4, 4, littleEndian), littleEndian).find(
    (at) => numberAt(tiff, at, 2, littleEndian) === ORIENTATION,
  );
  if (entry === undefined) return undefined;
  const size = numberAt(tiff, entry + 2, 2, littleEndian) === SHORT ? 2 : 4;
  const orientation = numberAt(tiff, entry + 8, size, littleEndian);
  if (orientation < 2 || orientation > 8) return undefined;
  const only = entryStart(ORIENTATION, SHORT, 1, false) + spellNumber(orientation << 16, 4);
  return `MM\0*\0\0\0\x08\0\x01${only}\0\0\0\0`;
}
