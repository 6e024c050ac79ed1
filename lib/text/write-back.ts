// The browser runs this too.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { boxTextOf } from "./box-text";
import type { EncodedText } from "./decode";
import { encoderOf } from "./encoder";
import { matchLines, NEW_LINE } from "./match-lines";

/** The file that filled a text box, and what the box holds now. */
export type EditedText = { file: EncodedText; text: string; asUtf8?: boolean };

type End = "\n" | "\r\n" | "\r";

/** Where each line's bytes start, and how it ends. The last line has no end. */
type Layout = { starts: number[]; ends: End[]; unitBytes: number };

const [LF, CR] = [0x0a, 0x0d];

function layoutOf({ bytes, charset }: EncodedText): Layout {
  const unitBytes = charset.startsWith("utf-16") ? 2 : 1;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isLittle = charset === "utf-16le";
  const unitAt = (at: number): number | undefined =>
    unitBytes === 2 && at + 1 < bytes.length ? view.getUint16(at, isLittle) : bytes[at];
  const markBytes = getBOMEncoding(bytes) === charset ? (unitBytes === 2 ? 2 : 3) : 0;
  const layout: Layout = { starts: [markBytes], ends: [], unitBytes };
  for (let at = markBytes; at + unitBytes <= bytes.length; at += unitBytes) {
    const unit = unitAt(at);
    if (unit !== LF && unit !== CR) continue;
    const isPair =
      unit === CR && at + 2 * unitBytes <= bytes.length && unitAt(at + unitBytes) === LF;
    if (isPair) at += unitBytes;
    layout.ends.push(isPair ? "\r\n" : unit === LF ? "\n" : "\r");
    layout.starts.push(at + unitBytes);
  }
  return layout;
}

/** A line keeps its own end, or that of the line that it replaces. A new one takes its neighbour's. */
function endsOf(lines: string[], sources: Int32Array, old: End[]): End[] {
  const kept = new Uint8Array(old.length + 1);
  for (const source of sources) if (source !== NEW_LINE) kept[source] = 1;
  const endOfGone = (line: number): End | undefined => (kept[line] === 0 ? old[line] : undefined);
  // Among other ends, a lone CR is a progress bar's, and would have the next line overwrite this one.
  let neighbours = old.find((end) => end !== "\r") ?? old[0] ?? "\n";
  let next = 0;
  const ends: End[] = [];
  for (let at = 0; at < lines.length - 1; at++) {
    const source = sources[at] ?? NEW_LINE;
    const own =
      source === NEW_LINE
        ? (endOfGone((sources[at + 1] ?? NEW_LINE) - 1) ?? endOfGone(next))
        : old[source];
    if (source !== NEW_LINE) next = source + 1;
    else if (kept[next] === 0) next++;
    const end = own ?? neighbours;
    if (end !== "\r") neighbours = end;
    // A CR and then an LF would be read as one end, and the empty line between them lost.
    ends.push(end === "\n" && lines[at] === "" && ends.at(-1) === "\r" ? "\r\n" : end);
  }
  return ends;
}

/** The stretches of the new file: bytes of the old one, and text that has to be encoded. */
function* stretchesOf(
  file: EncodedText,
  before: string,
  after: string,
): Generator<Uint8Array | string> {
  const { starts, ends: oldEnds, unitBytes } = layoutOf(file);
  const lines = after.split("\n");
  const sources = matchLines(before.split("\n"), lines);
  const ends = endsOf(lines, sources, oldEnds);
  yield file.bytes.subarray(0, starts[0]);
  for (let at = 0; at < lines.length;) {
    const first = sources[at] ?? NEW_LINE;
    if (first === NEW_LINE) {
      const typed: string[] = [];
      for (; sources[at] === NEW_LINE; at++) typed.push(lines[at] ?? "", ends[at] ?? "");
      yield typed.join("");
      continue;
    }
    let last = first;
    for (; sources[at + 1] === last + 1 && ends[at] === oldEnds[last]; at++) last++;
    const stop = starts[last + 1] ?? file.bytes.length;
    const end = ends[at++];
    const endStays = end === oldEnds[last];
    const cut = endStays ? 0 : (oldEnds[last]?.length ?? 0) * unitBytes;
    yield file.bytes.subarray(starts[first], stop - cut);
    if (!endStays && end) yield end;
  }
}

/** The same lines, ends and mark. */
const inUtf8 = ({ bytes, charset }: EncodedText): EncodedText => ({
  bytes: new TextEncoder().encode(new TextDecoder(charset, { ignoreBOM: true }).decode(bytes)),
  charset: "utf-8",
});

/**
 * The file with the box's text in it. It keeps its charset, mark and line ends, and each line that
 * was not touched keeps its bytes. Undefined if the charset cannot hold what was typed.
 */
export function writeBack({ file: given, text, asUtf8 }: EditedText): EncodedText | undefined {
  const before = boxTextOf(given);
  if (text === before) return given;
  const converts = given.charset !== "utf-8" && (asUtf8 || given.bytes.length === 0);
  const file = converts ? inUtf8(given) : given;
  const encode = encoderOf(file.charset);
  let [room, length] = [new Uint8Array(file.bytes.length), 0];
  for (const stretch of stretchesOf(file, before, text)) {
    const bytes = typeof stretch === "string" ? encode(stretch) : stretch;
    if (!bytes) return undefined;
    if (length + bytes.length > room.length) {
      const larger = new Uint8Array(2 * (length + bytes.length));
      larger.set(room);
      room = larger;
    }
    room.set(bytes, length);
    length += bytes.length;
  }
  const written = { bytes: room.slice(0, length), charset: file.charset };
  // Some encoders put a like character for one that they lack, and ISO-2022-JP has state across lines.
  return file.charset === "utf-8" || boxTextOf(written) === text ? written : undefined;
}
