import { expect, test } from "vitest";
import * as samples from "@/e2e/support/picture-samples";
import { measurePicture, pictureIn, whyTooManyPixels } from "./picture";

const { animatedGif, animatedWebp, asciiGif, gif, jpeg, losslessWebp, pngOf, turnedJpeg, webp } =
  samples;

const whyRefused = (bytes, name) => whyTooManyPixels(measurePicture(bytes), name);

const KNOWN = [
  ["image/png", pngOf(12, 8)],
  ["image/jpeg", jpeg],
  ["image/webp", webp],
  ["image/webp", losslessWebp],
  ["image/webp", animatedWebp],
  ["image/gif", gif],
  ["image/gif", animatedGif],
] as const;

test.each(KNOWN)("%s is known by its content", (type, bytes) => {
  expect(pictureIn(bytes)).toEqual({ type, width: 12, height: 8 });
  expect(whyRefused(bytes)).toBeUndefined();
  expect(pictureIn(bytes.subarray(0, 20))).toBeUndefined();
});

test("a photo has the size that it is shown at, whatever padding its camera wrote", () => {
  const padded = Buffer.concat([
    turnedJpeg.subarray(0, 2),
    Buffer.of(0xff),
    turnedJpeg.subarray(2),
  ]);
  for (const photo of [turnedJpeg, padded])
    expect(pictureIn(photo)).toEqual({ type: "image/jpeg", width: 8, height: 12 });
});

test("a JPEG's size is looked for behind many segments, but not behind endless ones", () => {
  const behind = (comments) =>
    Buffer.concat([
      jpeg.subarray(0, 2),
      Buffer.alloc(4 * comments, "fffe0002", "hex"),
      jpeg.subarray(2),
    ]);
  expect(pictureIn(behind(5000))).toMatchObject({ width: 12 });
  expect(pictureIn(behind(50_000))).toBeUndefined();
});

test.each([
  "GIF89a is the later of two versions, and adds animation.\n",
  "GIF89a notes:, width and\nheight come next\n",
  "RIFF....WEBPVP8 is how a lossy file starts, and the size follows it.\n",
  '<svg xmlns="http://www.w3.org/2000/svg" width="12" height="8"/>',
  "P1\n2 2\n0 1 1 0\n",
])("text is no picture: %s", (text) => {
  expect(pictureIn(Buffer.from(text.repeat(200)))).toBeUndefined();
});

test("pixels have a limit, in a canvas, in a frame that passes it, and in all frames together", () => {
  expect(whyRefused(pngOf(10_000, 5000))).toBeUndefined();
  expect(whyRefused(pngOf(10_000, 5001), "a.png")).toMatch(/^a.png is 10000 × 5001 pixels/);
  expect(whyRefused(pngOf(70_000, 1))).toMatch(/on a side/);
  expect(whyRefused(asciiGif(1, 30_000))).toMatch(/30000 × 30000/);
  expect(whyRefused(asciiGif(2000, 1, 500))).toBeUndefined();
  expect(whyRefused(asciiGif(2000, 1, 501))).toMatch(/has 501 frames .* may have 500/);

  const wideFrame = Buffer.from(animatedWebp);
  wideFrame.writeUIntLE(99_999, wideFrame.lastIndexOf("ANMF") + 14, 3);
  expect(whyRefused(wideFrame)).toMatch(/100000 × 8/);
});

test("a picture with any byte wrong, or cut anywhere, has a real size or is none", () => {
  for (const whole of [...KNOWN.map(([, bytes]) => bytes), turnedJpeg]) {
    const spoiled = [...whole.keys()].flatMap((at) => [
      Uint8Array.from(whole.subarray(0, at)),
      Uint8Array.from(whole).fill(0, at, at + 4),
      Uint8Array.from(whole).fill(0xff, at, at + 4),
    ]);
    const sides = spoiled
      .flatMap((bytes) => pictureIn(bytes) ?? [])
      .flatMap(({ width, height }) => [width, height]);
    expect(sides.length).toBeGreaterThan(0);
    expect(sides.filter((side) => !Number.isInteger(side) || side < 1)).toEqual([]);
  }
});
