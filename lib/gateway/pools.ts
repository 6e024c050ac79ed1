import { FairPool } from "@/lib/limits/fair-pool";
import { ORDINARY_BYTES } from "@/lib/limits/in-flight";
import { isSmallMachine } from "@/lib/platform/memory-bytes";

// What requests may hold at one moment: in total, and in the share of one address or member.

const MIB = 1024 * 1024;

/** Three hundred people's browsers, at six connections each. */
const MOST_FROM_ONE_ADDRESS = 2000;

/** A paste is loaded after its row was read. With a cache's 45 seconds, this must stay under a minute. */
const READ_WAIT_MS = 12_000;

const poolOf = (
  total: number,
  perOwner: number,
  { waitMs = 60_000, mostWaiting = MOST_FROM_ONE_ADDRESS } = {},
): FairPool => new FairPool({ total, perOwner, waitMs, mostWaiting });

/** Open connections, and requests that wait on theirs for the answer before. */
export const CONNECTIONS = poolOf(50 * MOST_FROM_ONE_ADDRESS, MOST_FROM_ONE_ADDRESS);
export const PIPELINED = poolOf(50 * MOST_FROM_ONE_ADDRESS, MOST_FROM_ONE_ADDRESS);

/** Requests under way. Large uploads are fewer, since Node reads their start even while they wait. */
export const REQUESTS = poolOf(8 * MOST_FROM_ONE_ADDRESS, MOST_FROM_ONE_ADDRESS);
export const LARGE_UPLOADS = poolOf(8 * 32, 32);

/** Requests that are starting their work. One of Next's costs about eight of the gateway's own. */
export const TURNS = poolOf(256, 16);
export const NEXT_TURNS = poolOf(8, 2);

/** A large text is held several times over while it is worked on, so a small machine takes fewer. */
const LARGE_UNIT = isSmallMachine() ? MIB / 2 : MIB;

/** Two pools, so that no ordinary paste waits behind a large one. */
const bySize =
  (ordinary: FairPool, large: FairPool) =>
  (bytes: number): FairPool =>
    bytes > ORDINARY_BYTES ? large : ordinary;

export const poolForBody = bySize(
  poolOf(32 * MIB, 8 * MIB, { mostWaiting: 300 }),
  poolOf(48 * LARGE_UNIT, 21 * LARGE_UNIT),
);

export const poolForText = bySize(
  poolOf(32 * MIB, 8 * MIB, { waitMs: READ_WAIT_MS }),
  poolOf(64 * LARGE_UNIT, 21 * LARGE_UNIT, { waitMs: READ_WAIT_MS }),
);
