// oxlint-disable no-control-regex -- These patterns search bytes.
import { paletteBytes } from "@/lib/text/picture-frames";
import { type Container, numberAt } from "./container";

const [FRAME, EXTENSION, END] = [",", "!", ";"];

/** A frame, its timing, the count of loops, and the colour profile. */
const DRAWING = /^(?:,|!\xf9|!\xff\x0b(?:NETSCAPE2\.0|ANIMEXTS1\.0|ICCRGBG1012))/;

/** Data comes in pieces, each after its length, until an empty one. */
function endOfPieces(file: string, start: number): number {
  let at = start;
  while (numberAt(file, at, 1) > 0) at += 1 + numberAt(file, at, 1);
  return at + 1;
}

export function readGif(file: string): Container {
  let at = 13 + paletteBytes(numberAt(file, 10, 1));
  let bare = file.slice(0, at);
  while (at < file.length && file[at] !== END) {
    // Browsers pass over stray bytes between blocks.
    let end = at + 1;
    if (file[at] === EXTENSION) end = endOfPieces(file, at + 2);
    if (file[at] === FRAME)
      end = endOfPieces(file, at + 11 + paletteBytes(numberAt(file, at + 9, 1)));
    const block = file.slice(at, end);
    if (DRAWING.test(block)) bare += block;
    at = end;
  }
  return { hidden: [], bare: bare + END };
}
