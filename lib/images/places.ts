// oxlint-disable no-control-regex -- These patterns search bytes.
import { numberAt } from "./container";
import { exifNamesPlace } from "./exif";

/** In XMP, and in what copies its names: PNG's text, and signed records of a photo's origin. */
const COORDINATE = /(?:lat|long?)itude\b(?:[^\w<]|rdf:\w+|<(?!\/)){1,80}[NSEW]?[0.,/ ]{0,20}[1-9]/i;

/** A prefix is the writer's choice, so any will do. A value is an attribute, text, or a list's item. */
const PLACE_NAME =
  /\w:(?:City|State|Country(?:Code|Name)?|ProvinceState|(?:Sub)?[Ll]ocation(?:Name)?|GPSAreaInformation)(?:\s{0,9}=\s{0,9}["'][^"']|(?<!<\/\w{1,40}:\w{1,20})>(?:\s{0,200}<rdf:[^<>]{1,80}>){0,2}\s{0,200}[^<\s])/;

/** QuickTime's, Apple's and 3GPP's places in a motion photo's video, and the country in Samsung's trailer. */
const IN_TRAILER = /\xa9xyz.{4}[+-]\d|quicktime\.location\.|\0\0\0.loci\0\0\0\0|MCC_Data\d/s;

/** The mast that an older phone was near, and a FLIR camera's own record of a fix. */
const MAKERS_OWN = /cell:(?:cellid|lac|mcc)(?:>|=")\d|\x01\0\0\0.{4}[NS]\0[EW]\0{5}/s;

/** IPTC's content location, city, sublocation, state and country. */
const IPTC_PLACE = /\x1c\x02[\x1a\x1b\x5a\x5c\x5f\x64\x65]/;

/** Where IPTC begins: in Photoshop's resource or bare with its version. */
const IPTC_START = /8BIM\x04\x04[^\x1c]{6,40}(?=\x1c)|(?=\x1c[\x01\x02]\0\0\x02\0)|^(?=\x1c)/g;

/** XMP holds a thumbnail, or the photo before its blur, as base64. Its metadata comes first. */
const ENCODED_PICTURE = /(?:\/9j\/|iVBORw0KGg)(?:[\w+/\s]|&#xA;){100,4000}/g;
const ENCODED_METADATA_LENGTH = 256 * 1024;

function iptcNamesPlace(data: string): boolean {
  let at = 0;
  for (const { index, 0: before } of data.matchAll(IPTC_START)) {
    if (index < at) continue;
    for (at = index + before.length; data[at] === "\x1c"; at += 5 + numberAt(data, at + 3, 2)) {
      const value = data.slice(at + 5, at + 5 + numberAt(data, at + 3, 2));
      if (IPTC_PLACE.test(data.slice(at, at + 3)) && /[^\0 ]/.test(value)) return true;
    }
  }
  return false;
}

function* encodedPicturesIn(data: string): Generator<string> {
  let end = 0;
  for (const { index } of data.matchAll(ENCODED_PICTURE)) {
    if (index < end) continue;
    const [encoded = ""] = data.slice(index, index + ENCODED_METADATA_LENGTH).split(/["'<=]/, 1);
    end = index + encoded.length;
    const digits = encoded.replace(/&#xA;|[^A-Za-z\d+/]/g, "");
    yield atob(digits.slice(0, digits.length - (digits.length % 4)));
  }
}

const plainlyNamesPlace = (data: string): boolean =>
  exifNamesPlace(data) ||
  [COORDINATE, PLACE_NAME, IN_TRAILER, MAKERS_OWN].some((pattern) => pattern.test(data)) ||
  iptcNamesPlace(data);

/** XMP may be in UTF-16 or UTF-32. */
const narrowedXmpIn = (data: string): string[] =>
  /r\0{1,3}d\0{1,3}f\0{1,3}:/.test(data) ? [data.replaceAll("\0", "")] : [];

/** Whether these bytes, or any picture or video among them, say where they were made. */
export const namesPlace = (data: string): boolean =>
  plainlyNamesPlace(data) ||
  [...narrowedXmpIn(data), ...encodedPicturesIn(data)].some(plainlyNamesPlace);
