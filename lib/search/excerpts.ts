import { type Release, FairPool } from "@/lib/limits/fair-pool";
import { type Busy, BUSY, UNRESERVED_BYTES } from "@/lib/limits/in-flight";
import type { Actor } from "@/lib/pastes/actor";
import { type Invalid, invalid } from "@/lib/pastes/refusal";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { type Excerpt, type ExcerptText, isLineChoice } from "@/lib/text/excerpts/excerpt";
import type { FileFailure, NamedText } from "@/lib/text/excerpts/failure-passages";
import { nearbyLines } from "@/lib/text/excerpts/line-span";
import { bytesIn } from "@/lib/text/search/passages";
import { isLarge, searchThreadFor } from "./thread";
import type { Results, Task } from "./worker";

/** How much longer than its files an excerpt may be. */
const MOST_GROWTH_MIB = 16;

/** One at a time on each thread, by addresses in rotation. So a search waits for one at most. */
const turnsFor = (paste: Task["paste"]): FairPool =>
  oncePerProcess(
    isLarge(paste) ? "large-excerpt-turns" : "excerpt-turns",
    () => new FairPool({ total: 1, perOwner: 1, mostWaiting: 500, waitMs: 12_000 }),
  );

/** A request that ends stops waiting, because the memory for its text is no longer reserved. */
async function takeTurn(turns: FairPool, actor: Actor): Promise<Release | undefined> {
  const { network, request } = actor;
  const atOnce = turns.tryTake(network, 1);
  if (atOnce || request?.isAbandoned()) return atOnce;
  const taking = turns.take(network, 1);
  const ended = new Promise<undefined>((resolve) => request?.onEnd(() => resolve(undefined)));
  const release = await Promise.race([taking, ended]);
  if (!release) void taking.then((late) => late?.());
  return release;
}

async function runInTurn<T extends Task>(
  task: T,
  actor: Actor,
): Promise<Results[T["name"]] | Busy> {
  const release = await takeTurn(turnsFor(task.paste), actor);
  return release ? searchThreadFor(task.paste).run(task).finally(release) : BUSY;
}

/** All that is sent to a thread is copied, and an opened file holds its gzip too. */
const textsOf = (files: NamedText[]): { files: NamedText[] } => ({
  files: files.map(({ name, bytes, charset }) => ({ name, bytes, charset })),
});

/** The likeliest causes of failure in the files of an opened paste. */
export const failuresIn = (files: NamedText[], actor: Actor): Promise<FileFailure[] | Busy> =>
  runInTurn({ name: "failures", paste: textsOf(files) }, actor);

/** A part of the files of an opened paste, for which the actor's request holds memory. */
export async function excerptIn(
  files: [NamedText, ...NamedText[]],
  excerpt: Excerpt,
  actor: Actor,
): Promise<ExcerptText | Busy | Invalid> {
  const [file] = files;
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
