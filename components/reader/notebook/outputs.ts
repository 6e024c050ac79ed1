import type { Root } from "hast";
import { bytesOfBase64 } from "@/lib/text/base64";
import { measurePicture, whyTooManyPixels } from "@/lib/text/picture";
import { chunksOf } from "./chunks";
import type { Part } from "./notebook";
import { type Fields, fieldsOf, textOf } from "./stored";

/** Each gives a safe tree, or none if the text shows nothing or is too intricate. */
export type Parsers = Record<"markdown" | "html", (text: string) => Promise<Root | undefined>>;

type PicturePart = Extract<Part, { kind: "picture" }>;

function bytesOf(base64: string): Uint8Array {
  try {
    return bytesOfBase64(base64);
  } catch {
    return new Uint8Array();
  }
}

/** A picture is known by its content, whatever type it claims. So an SVG never is one. */
export function pictureOf(bundle: Fields): PicturePart | undefined {
  for (const [claimed, data] of Object.entries(bundle)) {
    if (!claimed.startsWith("image/")) continue;
    const base64 = textOf(data).replace(/\s/g, "");
    const measured = measurePicture(bytesOf(base64));
    if (!measured || whyTooManyPixels(measured)) continue;
    const { type, width, height } = measured.picture;
    const description = textOf(bundle["text/plain"]).slice(0, 200) || "A picture";
    return { kind: "picture", url: `data:${type};base64,${base64}`, width, height, description };
  }
  return undefined;
}

/** A sharp picture is stored at twice the size that it is meant to have. */
function atItsSize(picture: PicturePart, metadata: Fields): PicturePart {
  const { width } = fieldsOf(metadata["image/png"] ?? metadata["image/jpeg"]);
  if (typeof width !== "number" || width < 1 || width >= picture.width) return picture;
  return { ...picture, width, height: Math.round((picture.height * width) / picture.width) };
}

/** One value comes in several types, of which the richest that is safe is shown. */
async function resultOf({ data, metadata }: Fields, parse: Parsers): Promise<Part[]> {
  const bundle = fieldsOf(data);
  const picture = pictureOf(bundle);
  if (picture) return [atItsSize(picture, fieldsOf(metadata))];

  const tree =
    (await parse.html(textOf(bundle["text/html"]))) ??
    (await parse.markdown(textOf(bundle["text/markdown"] ?? bundle["text/latex"])));
  if (tree) return [{ kind: "document", tree }];

  const chunks = chunksOf(textOf(bundle["text/plain"]), true);
  const other = Object.keys(bundle).find((type) => type !== "text/plain");
  const parts: Part[] = chunks.length > 0 ? [{ kind: "output", chunks }] : [];
  const type = other?.replace(/[^\w/.+-]/g, "").slice(0, 80);
  return other ? [...parts, { kind: "note", text: `Not shown: output of type ${type}` }] : parts;
}

function errorOf({ traceback, ename, evalue }: Fields): Part {
  const text = textOf(traceback, "\n") || `${textOf(ename)}: ${textOf(evalue)}`;
  return { kind: "error", chunks: chunksOf(text, true) };
}

export async function partsOfOutputs(outputs: Fields[], parse: Parsers): Promise<Part[]> {
  const parts: Part[] = [];
  let streamed = "";
  for (const [index, output] of outputs.entries()) {
    if (output.output_type === "error") parts.push(errorOf(output));
    else if (output.output_type !== "stream") parts.push(...(await resultOf(output, parse)));
    else {
      // A progress bar comes in many pieces, each drawn over the last.
      streamed += textOf(output.text);
      const next = outputs[index + 1];
      if (next?.output_type === "stream" && next.name === output.name) continue;
      if (streamed) parts.push({ kind: "output", chunks: chunksOf(streamed, true) });
      streamed = "";
    }
  }
  return parts;
}
