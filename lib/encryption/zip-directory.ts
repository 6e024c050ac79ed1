// The offsets are those of PKWARE's APPNOTE.TXT, sections 4.3 and 4.5.3.
const END = 0x06054b50;
const END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
const ZIP64_LOCATOR = 0x07064b50;
const ZIP64_FIELD = 1;
const IN_ZIP64_FIELD = 0xffffffff;
const FILE = 0x02014b50;

export type Listed = {
  path: string;
  method: number;
  hasPassword: boolean;
  /** What the zip says that `packed` unpacks to. */
  size: number;
  packed: Uint8Array;
};

/** A zip's files, as its central directory gives them. Throws if it is cut short, or is no zip. */
export function* listZip(zip: Uint8Array): Generator<Listed> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => u32(at) + u32(at + 4) * 2 ** 32;
  // `zip` writes names in UTF-8 without saying so.
  const decoder = new TextDecoder();

  function widened(numbers: number[], extra: number, extraEnd: number): number[] {
    let field = extra;
    while (field < extraEnd && u16(field) !== ZIP64_FIELD) field += 4 + u16(field + 2);
    let taken = 0;
    return numbers.map((each) => (each === IN_ZIP64_FIELD ? u64(field + 4 + 8 * taken++) : each));
  }

  let end = zip.length - END_BYTES;
  while (u32(end) !== END)
    if (--end < zip.length - END_BYTES - LONGEST_COMMENT) throw new RangeError("It has no end");
  const end64 = u32(end - 20) === ZIP64_LOCATOR ? u64(end - 12) : undefined;
  const count = end64 === undefined ? u16(end + 10) : u64(end64 + 32);
  let at = end64 === undefined ? u32(end + 16) : u64(end64 + 48);

  for (let index = 0; index < count; index++) {
    if (u32(at) !== FILE) throw new RangeError("Its directory is damaged");
    const extra = at + 46 + u16(at + 28);
    const comment = extra + u16(at + 30);
    const numbers = [u32(at + 24), u32(at + 20), u32(at + 42)];
    const [size = 0, packedSize = 0, header = 0] = widened(numbers, extra, comment);
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    yield {
      path: decoder.decode(zip.subarray(at + 46, extra)),
      method: u16(at + 10),
      hasPassword: (u16(at + 8) & 1) === 1,
      size,
      packed: zip.subarray(start, start + packedSize),
    };
    at = comment + u16(at + 32);
  }
}
