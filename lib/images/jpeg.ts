// oxlint-disable no-control-regex -- These patterns search bytes.
import { type Container, numberAt, spellNumber } from "./container";
import { orientationAlone } from "./exif";

const [START, END, SCAN, APP1, COMMENT] = ["\xd8", "\xd9", "\xda", "\xe1", "\xfe"];

/** Within a scan, 0xFF is followed by zero or by a restart. Anything else begins a segment. */
const MARKER = /\xff[^\0\x01\xd0-\xd7\xff]/g;

/** The application segments that say how to draw: density, colour profile and colour transform. */
const DRAWING = /^\xff(?:\xe0..JFIF\0|\xe2..ICC_PROFILE\0|\xee..Adobe)/s;

/** What stands before each piece of metadata that is too long for one segment. */
const CONTINUED = /^(?:http:\/\/ns\.adobe\.com\/xmp\/extension\/\0.{40}|Photoshop 3\.0\0)/s;

const isMetadata = (marker: string): boolean =>
  marker === COMMENT || (marker >= "\xe0" && marker <= "\xef");

function nextMarker(file: string, from: number): number {
  MARKER.lastIndex = from;
  return MARKER.exec(file)?.index ?? file.length;
}

export function readJpeg(file: string): Container {
  let [bare, continued, sawExif] = [`\xff${START}`, "", false];
  for (let at = nextMarker(file, 2); at < file.length;) {
    const marker = file.charAt(at + 1);
    // What follows is other pictures, or a video.
    if (marker === END || marker === START) {
      bare += `\xff${END}`;
      break;
    }
    const end = at + 2 + Math.max(2, numberAt(file, at + 2, 2));
    const next = nextMarker(file, end);
    const segment = file.slice(at, marker === SCAN ? next : end);
    const content = segment.slice(4);
    if (!isMetadata(marker) || DRAWING.test(segment)) bare += segment;
    else if (CONTINUED.test(content)) continued += content.replace(CONTINUED, "");
    else if (marker === APP1 && content.startsWith("Exif\0") && !sawExif) {
      sawExif = true;
      const exif = orientationAlone(content);
      if (exif) bare += `\xff${APP1}${spellNumber(exif.length + 8, 2)}Exif\0\0${exif}`;
    }
    at = next;
  }
  return { hidden: [continued], bare };
}
