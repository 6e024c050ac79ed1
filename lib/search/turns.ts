import type { Picture } from "@/lib/text/picture-type";
import { type Release, FairPool } from "@/lib/limits/fair-pool";
import { type Busy, BUSY } from "@/lib/limits/in-flight";
import { type Actor, queueOf } from "@/lib/pastes/actor";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import type { NamedText } from "@/lib/text/excerpts/failure-passages";
import { isLarge, searchThreadFor } from "./thread";
import type { Results, Task } from "./worker";

/** One at a time on each thread, by senders in rotation. So a search waits for one at most. */
const turnsFor = (paste: Task["paste"]): FairPool =>
  oncePerProcess(
    isLarge(paste) ? "large-excerpt-turns" : "excerpt-turns",
    () => new FairPool({ total: 1, perOwner: 1, mostWaiting: 500, waitMs: 12_000 }),
  );

/** A request that ends stops waiting, because the memory for its text is no longer reserved. */
async function takeTurn(
  turns: FairPool,
  actor: Actor,
  waitMs?: number,
): Promise<Release | undefined> {
  const { request } = actor;
  const share = request?.share ?? queueOf(actor);
  const atOnce = turns.tryTake(share, 1);
  if (atOnce || request?.isAbandoned()) return atOnce;
  const taking = turns.take(share, 1, waitMs);
  const ended = new Promise<undefined>((resolve) => request?.onEnd(() => resolve(undefined)));
  const release = await Promise.race([taking, ended]);
  if (!release) void taking.then((late) => late?.());
  return release;
}

export async function runInTurn<T extends Task>(
  task: T,
  actor: Actor,
  waitMs?: number,
): Promise<Results[T["name"]] | Busy> {
  const release = await takeTurn(turnsFor(task.paste), actor, waitMs);
  return release ? searchThreadFor(task.paste).run(task).finally(release) : BUSY;
}

export type NamedFile = NamedText & { image?: Picture };

/** All that is sent to a thread is copied, and an opened file holds its gzip too. A picture only keeps its place. */
export const textsOf = (files: NamedFile[]): { files: NamedText[] } => ({
  files: files.map(({ name, bytes, charset, image }) => ({
    name,
    bytes: image ? new Uint8Array() : bytes,
    charset,
  })),
});
