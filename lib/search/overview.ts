import type { Busy } from "@/lib/limits/in-flight";
import type { Actor } from "@/lib/pastes/actor";
import type { OpenedPaste } from "@/lib/pastes/open";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { platform } from "@/lib/platform/platform";
import { withTimeout } from "@/lib/platform/with-timeout";
import { mayBeLog } from "@/lib/text/logs/may-be-log";
import { type Overview, overviewOf } from "@/lib/text/logs/overview";
import { bytesIn } from "@/lib/text/search/passages";
import { KeptOverviews, type Source } from "./kept-overviews";
import { runInTurn, textsOf } from "./turns";

/** So little is read sooner than a thread would answer. */
const AT_ONCE_BYTES = 32 * 1024;
/** And so little sooner than a kept copy would be unsealed. */
const NOT_WORTH_KEEPING_BYTES = 2 * 1024;

const TURN_WAIT_MS = 1000;
/** Whoever has the turn may still find searches before them on the thread. */
const MOST_WAIT_MS = 4000;

const NO_BYTES = new Uint8Array();

/** Readers of one text who come together share the work. */
const underWay = oncePerProcess("overviews", () => new Map<string, Promise<Overview | Busy>>());

/** Apart, so that the many small logs do not push out the few that are slow to read. */
const kept = oncePerProcess("kept-overviews", () => ({
  small: new KeptOverviews(),
  large: new KeptOverviews(),
}));

type Texts = ReturnType<typeof textsOf>;

async function readOnThread(source: Source, paste: Texts, actor: Actor): Promise<Overview | Busy> {
  const found = await runInTurn({ name: "overview", paste }, actor, TURN_WAIT_MS);
  return "refused" in found ? found : kept.large.keep(source, found);
}

async function readLarge(
  source: Source,
  paste: Texts,
  actor: Actor,
): Promise<Overview | undefined> {
  const { id } = source;
  const running =
    underWay.get(id) ?? readOnThread(source, paste, actor).finally(() => underWay.delete(id));
  underWay.set(id, running);
  const overview = await withTimeout(running, MOST_WAIT_MS);
  return "refused" in overview ? undefined : overview;
}

async function read(opened: OpenedPaste, actor: Actor): Promise<Overview | undefined> {
  const { key, revision, files, secret, hidden } = opened;
  const logs = files.filter((file) => mayBeLog(file, files.length));
  const paste = textsOf(
    files.map((file) => (logs.includes(file) ? file : { ...file, bytes: NO_BYTES })),
  );
  if (bytesIn(paste) <= NOT_WORTH_KEEPING_BYTES) return overviewOf(paste.files);

  const shapes = paste.files.map(({ bytes, charset }) => [bytes.length, charset]);
  const source = {
    id: [key, revision, ...shapes].join(),
    files: logs,
    mayBeKept: !secret && !hidden,
  };
  return bytesIn(paste) <= AT_ONCE_BYTES
    ? (kept.small.find(source) ?? kept.small.keep(source, overviewOf(paste.files)))
    : (kept.large.find(source) ?? readLarge(source, paste, actor));
}

/**
 * Undefined if the threads are busy, or anything fails. It never throws, since a burn paste's
 * reading is used by now, and its text must still reach the reader.
 */
export async function overviewIn(paste: OpenedPaste, actor: Actor): Promise<Overview | undefined> {
  try {
    return await read(paste, actor);
  } catch (error) {
    platform().log.warn({ error }, "A page went out without its log's outline");
    return undefined;
  }
}
