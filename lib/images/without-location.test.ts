import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import {
  exifOf,
  jpegWith,
  latin1,
  locatedPhoto,
  PLACE,
  pngWith,
  segment,
} from "@/e2e/support/located-photos";
import { animatedGif, animatedWebp, jpeg, pngOf, turnedJpeg } from "@/e2e/support/picture-samples";
import { pictureIn } from "@/lib/text/picture";
import { withoutLocation } from "./without-location";

const joined = (...parts) =>
  Buffer.concat(parts.map((part) => (Buffer.isBuffer(part) ? part : latin1(part))));

function sent(bytes, removed = "location") {
  const outcome = withoutLocation(bytes);
  expect(outcome).toMatchObject({ location: "removed", removed });
  return Buffer.from(outcome.bytes);
}

const xmp = (fields) => `<x:xmpmeta><rdf:RDF><rdf:Description ${fields}</rdf:RDF></x:xmpmeta>`;
const GPS_XMP = xmp('exif:GPSLatitude="48,51.4N"/>');
const xmpSegment = (text) => segment(0xe1, "http://ns.adobe.com/xap/1.0/\0", text);
const extension = (text) =>
  segment(0xe1, "http://ns.adobe.com/xmp/extension/\0", "0".repeat(40), text);
const iptc = (record) => segment(0xed, "Photoshop 3.0\x008BIM\x04\x04\0\0\0\0\0\x20", record);

/** EXIF with one entry of a Panasonic's note: the city. */
const panasonic = (city) =>
  segment(
    0xe1,
    "Exif\0\0II*\0\x08\0\0\0\0\0Panasonic\0\0\0\x01\0\x6d\0\x07\0\x08\0\0\0\x24\0\0\0",
    city.padEnd(8, "\0"),
  );

const gpsArea = (name) =>
  segment(
    0xe1,
    "Exif\0\0MM\0*\0\0\0\x08\0\x01\0\x1c\0\x07\0\0\0\x0c\0\0\0\x16ASCII\0\0\0",
    name.padEnd(4, "\0"),
  );

const png = pngOf(12, 8);
const barePng = joined(png.subarray(0, 33), png.subarray(png.indexOf("IDAT") - 4));

function webpWith(flags, ...chunks) {
  const size = (length) => Buffer.from(Uint32Array.of(length).buffer);
  const added = chunks.map(([type, data]) =>
    joined(type, size(data.length), data, "\0".repeat(data.length % 2)),
  );
  const body = joined(animatedWebp.subarray(8), ...added);
  body[12] |= flags;
  return joined("RIFF", size(body.length), body);
}

const gifWith = (block) => joined(animatedGif.subarray(0, -1), block, ";");
/** XMP stands in a GIF as it is, before a ramp that leads any reader of blocks to their end. */
const gifXmp = joined(
  "!\xff\x0bXMP DataXMP",
  GPS_XMP,
  "\x01",
  Buffer.from(Array.from({ length: 256 }, (_, at) => 255 - at)),
  "\0",
);

const hexProfile = `\nexif\n      92\n${exifOf().toString("hex").replace(/.{72}/g, "$&\n")}\n`;

const IN_JPEG = {
  "XMP's attributes": jpegWith(xmpSegment(GPS_XMP)),
  "XMP's elements": jpegWith(xmpSegment(xmp(">\n<photoshop:City>Łódź</photoshop:City>"))),
  "XMP's lists": jpegWith(
    xmpSegment(xmp('><e:City>\n <rdf:Alt>\n <rdf:li xml:lang="x-default">Oslo')),
  ),
  "XMP in UTF-16": jpegWith(xmpSegment(Buffer.from(GPS_XMP, "utf16le"))),
  "a drone's XMP": jpegWith(
    xmpSegment(xmp('drone-dji:GpsLongtitude="" drone-dji:GpsLatitude="-0.31"/>')),
  ),
  "extended XMP, cut inside a name": jpegWith(
    extension(GPS_XMP.slice(0, 47)),
    extension(GPS_XMP.slice(47)),
  ),
  "a picture in XMP": jpegWith(
    extension(xmp(`GImage:Data="${locatedPhoto.toString("base64")}"/>`)),
  ),
  IPTC: jpegWith(iptc("\x1c\x02\x05\0\x03Cat\x1c\x02\x5a\0\x04Oslo")),
  "EXIF's name of an area": jpegWith(gpsArea("Oslo")),
  "a maker's note": jpegWith(panasonic("OSLO")),
  "a thermal camera's record": jpegWith(segment(0xe1, "FLIR\0\x01\0\0\0\0\0\0\0N\0W\0\0\0\0\0")),
  "a phone's cell": jpegWith(xmpSegment(xmp("><cell:cellid>50280</cell:cellid>"))),
  "XMP before stray bytes": jpegWith(xmpSegment(GPS_XMP), latin1("\0\0")),
  "a thumbnail": jpegWith(segment(0xe0, "JFXX\0\x10", locatedPhoto)),
  "a picture after the end": joined(jpeg, locatedPhoto),
  "a motion photo's video": joined(
    jpeg,
    "\0\0\0\x18ftypmp42\0\0\0\x1e\xa9xyz\0\x12\x15\xc7+48.8577+002.2950/",
  ),
};

test.each(Object.entries(IN_JPEG))("a JPEG loses a location in %s", (_, bytes) => {
  expect(sent(bytes)).toEqual(jpeg);
});

const IN_PNG = {
  XMP: pngWith(png, "iTXt", latin1(`XML:com.adobe.xmp\0\0\0\0\0${GPS_XMP}`)),
  "packed XMP": pngWith(png, "iTXt", joined("XML:com.adobe.xmp\0\x01\0\0\0", deflateSync(GPS_XMP))),
  "a packed profile": pngWith(
    png,
    "zTXt",
    joined("Raw profile type exif\0\0", deflateSync(hexProfile)),
  ),
  "a plain profile": pngWith(png, "tEXt", latin1(`Raw profile type APP1\0${hexProfile}`)),
  "ImageMagick's text": pngWith(png, "tEXt", latin1("exif:GPSLatitude\x0048/1, 51/1, 24/1")),
  "a picture after the end": joined(png, locatedPhoto),
};

test.each(Object.entries(IN_PNG))("a PNG loses a location in %s", (_, bytes) => {
  expect(sent(bytes)).toEqual(barePng);
});

test("a PNG loses text that cannot be unpacked, which is not called a location", () => {
  for (const packed of [deflateSync(Buffer.alloc(17e6)), latin1("damaged")]) {
    const unreadable = pngWith(png, "zTXt", joined("a\0\0", packed));
    expect(sent(unreadable, "unreadable metadata")).toEqual(barePng);
    expect(sent(pngWith(unreadable, "eXIf", exifOf())).includes(PLACE)).toBe(false);
  }
});

test("animations lose their XMP and keep every frame", () => {
  expect(sent(gifWith(gifXmp))).toEqual(animatedGif);
  expect(sent(webpWith(0x04, ["XMP ", latin1(GPS_XMP)]))).toEqual(animatedWebp);
});

test.each(["II", "MM"])(
  "EXIF in the order %s keeps only its orientation, and the colour profile stays",
  (order) => {
    const upright = latin1("MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0");
    const profile = segment(0xe2, "ICC_PROFILE\0\x01\x01colours");
    const photo = sent(jpegWith(segment(0xe1, "Exif\0\0", exifOf(order)), profile));
    expect(photo).toEqual(jpegWith(segment(0xe1, "Exif\0\0", upright), profile));
    expect(pictureIn(photo)).toMatchObject({ width: 8, height: 12 });

    const coloured = pngWith(barePng, "iCCP", joined("p\0\0", deflateSync("colours")));
    expect(sent(pngWith(coloured, "eXIf", exifOf(order)))).toEqual(
      pngWith(coloured, "eXIf", upright),
    );

    const iccp = ["ICCP", latin1("colours")];
    expect(sent(webpWith(0x28, iccp, ["EXIF", exifOf(order)]))).toEqual(
      webpWith(0x28, iccp, ["EXIF", upright]),
    );
  },
);

test.each(
  Object.entries({
    "a camera's other details": turnedJpeg,
    "a camera without a fix": jpegWith(segment(0xe1, "Exif\0\0", exifOf("MM", [0, 0, 0]))),
    "empty fields": jpegWith(
      xmpSegment(xmp('a:City="" a:GPSLatitude="" b:Rating="5"><a:State></a:State>\n<a:Country/>')),
    ),
    "a caption": jpegWith(iptc("\x1c\x02\x78\0\x03Cat")),
    "a maker's blank": jpegWith(panasonic("---")),
    "a blank area": jpegWith(gpsArea("")),
    "a second picture": joined(jpeg, turnedJpeg),
    "a screenshot's text": pngWith(
      png,
      "zTXt",
      joined("Software\0\0", deflateSync("gnome-screenshot")),
    ),
    "text about places": latin1(`GIF89a ${GPS_XMP}`),
  }),
)("no location is seen in %s", (_, bytes) => {
  expect(withoutLocation(bytes)).toEqual({ location: "none" });
});

test("a location that damage has joined to the pixels is not passed off as removed", () => {
  const swallowed = joined(jpeg.subarray(0, -2), exifOf(), "\xff\xd9");
  expect(withoutLocation(swallowed)).toEqual({ location: "stuck" });
});

test("damage outside the coordinate itself never throws or lets it through", () => {
  const exif = exifOf();
  const samples = [
    locatedPhoto,
    pngWith(png, "eXIf", exif),
    webpWith(0x08, ["EXIF", exif]),
    joined(animatedGif, exif),
  ];
  let removals = 0;
  for (const sample of samples) {
    const entry = sample.indexOf(exif) + 52;
    for (let at = 0; at < sample.length; at++) {
      const changed = [0, 0x7f, 0xff].map((byte) => Buffer.from(sample).fill(byte, at, at + 1));
      for (const damaged of [...changed, sample.subarray(0, at)]) {
        const outcome = withoutLocation(damaged);
        const isCoordinate = at >= entry && at < entry + 12;
        if (isCoordinate || outcome.location === "stuck" || !pictureIn(damaged)) continue;
        expect(Buffer.from(outcome.bytes ?? damaged).includes(PLACE), `byte ${at}`).toBe(false);
        if (outcome.location === "removed") removals++;
      }
    }
  }
  expect(removals).toBeGreaterThan(2000);
});
