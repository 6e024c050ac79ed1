import fs from "node:fs";
import path from "node:path";

// Recovery takes a missing segment for the end of the log, and drops the commits after it in silence.

const SEGMENT_BYTES = 16n * 1024n * 1024n;
const LAST_SEGMENT = "offcut-last-segment";

/** The layout of `global/pg_control`, which is fixed for a PostgreSQL major. */
const CONTROL = { bytes: 8192, stateAt: 16, checkpointAt: 32, redoAt: 40 };
const SHUT_DOWN = 1;
const HIGHEST_STATE = 6;

type LogState = { crashed: boolean; missing?: string };

const hex = (value: bigint): string => value.toString(16).toUpperCase().padStart(8, "0");

/** A name is the timeline, which is always 1 here, and the number in two parts. */
const nameOf = (segment: bigint): string => hex(1n) + hex(segment / 256n) + hex(segment % 256n);

function lastSegmentNoted(folder: string): string {
  const file = path.join(folder, LAST_SEGMENT);
  const name = fs.existsSync(file) ? fs.readFileSync(file, "latin1") : "";
  return /^[0-9A-F]{24}$/.test(name) ? name : "";
}

/** To be told of each write by PostgreSQL, which keeps no record of where its log ends. */
export function segmentNoter(folder: string): (writtenPath: string) => void {
  let last = "";
  return (writtenPath) => {
    const name = /\/pg_wal\/([0-9A-F]{24})$/.exec(writtenPath)?.[1];
    if (!name || name === last) return;
    last = name;
    try {
      fs.writeFileSync(path.join(folder, LAST_SEGMENT), name);
    } catch {
      // On a full disk. Without the note a start checks less, which is no reason to fail a commit.
    }
  };
}

/** Whether a start must recover, and the first segment that it needs and lacks. */
export function readLogState(folder: string): LogState {
  const file = path.join(folder, "global/pg_control");
  const control = fs.readFileSync(file);
  const state = control.length === CONTROL.bytes ? control.readUInt32LE(CONTROL.stateAt) : 0;
  if (state < SHUT_DOWN || state > HIGHEST_STATE) throw new Error(`${file} is damaged.`);

  const segmentAt = (offset: number): bigint => control.readBigUInt64LE(offset) / SEGMENT_BYTES;
  const noted = lastSegmentNoted(folder);
  const checkpoint = segmentAt(CONTROL.checkpointAt);
  const crashed = state !== SHUT_DOWN;
  for (let at = segmentAt(CONTROL.redoAt); at <= checkpoint || nameOf(at) <= noted; at++) {
    const name = `pg_wal/${nameOf(at)}`;
    const size = fs.statSync(path.join(folder, name), { throwIfNoEntry: false })?.size;
    if (size !== Number(SEGMENT_BYTES)) return { crashed, missing: name };
  }
  return { crashed };
}
