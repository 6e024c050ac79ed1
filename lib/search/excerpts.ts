import { type Busy, UNRESERVED_BYTES } from "@/lib/limits/in-flight";
import type { Actor } from "@/lib/pastes/actor";
import { type Invalid, invalid } from "@/lib/pastes/refusal";
import { type Excerpt, type ExcerptText, isLineChoice } from "@/lib/text/excerpts/excerpt";
import type { FileFailure } from "@/lib/text/excerpts/failure-passages";
import { nearbyLines } from "@/lib/text/excerpts/line-span";
import { bytesIn } from "@/lib/text/search/passages";
import { type NamedFile, runInTurn, textsOf } from "./turns";

/** How much longer than its files an excerpt may be. */
const MOST_GROWTH_MIB = 16;

/** The likeliest causes of failure in the files of an opened paste. */
export const failuresIn = (files: NamedFile[], actor: Actor): Promise<FileFailure[] | Busy> =>
  runInTurn({ name: "failures", paste: textsOf(files) }, actor);

/** A part of the files of an opened paste, for which the actor's request holds memory. */
export async function excerptIn(
  files: [NamedFile, ...NamedFile[]],
  excerpt: Excerpt,
  actor: Actor,
): Promise<ExcerptText | Busy | Invalid> {
  const [file] = files;
  if (excerpt.kind !== "errors" && files.every(({ image }) => image))
    return invalid(`${file.name ?? "This"} is an image, which has no lines.`);
  const nearby = files.length === 1 && isLineChoice(excerpt) && nearbyLines(file, excerpt);
  if (nearby) return { bytes: new Uint8Array(nearby), charset: file.charset };

  const paste = textsOf(files);
  const growingBy = (bytes: number): Promise<ExcerptText | Busy | undefined> =>
    runInTurn({ name: "excerpt", paste, excerpt, mostBytes: bytesIn(paste) + bytes }, actor);
  // Nearly every excerpt fits in the memory that is held for its files.
  const growth = MOST_GROWTH_MIB * 1024 * 1024;
  return (
    (await growingBy(UNRESERVED_BYTES)) ??
    (await actor.request?.hold(growth)) ??
    (await growingBy(growth)) ??
    invalid(
      `That excerpt would be over ${MOST_GROWTH_MIB} MiB longer than the text. Ask for fewer lines, or for the whole text.`,
    )
  );
}
