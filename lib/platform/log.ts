import { destination, type DestinationStream, type Logger, pino, stdTimeFunctions } from "pino";
import type { Settings } from "./settings";

export type Log = Logger;

/**
 * Database errors carry the query's values in their other fields and their message's first
 * lines, so only the last line, which says what went wrong, reaches the log.
 */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: error.message.trim().split("\n").at(-1),
    stack: error.stack
      ?.split(error.message)
      .at(-1)
      ?.match(/(?<=^ +at ).*/gm),
  };
}

/** Writes the lines of one turn of the event loop in one call. */
function standardOutput(): DestinationStream {
  const output = destination({ sync: true });
  // Standard output may be a file on a disk that has filled up. Serving matters more than logging.
  output.on("error", () => {});
  const lines: string[] = [];
  const flush = (): void => void output.write(lines.splice(0).join(""));
  process.once("exit", flush);
  return {
    write(line) {
      if (lines.push(line) === 1) setImmediate(flush);
    },
  };
}

export function createLog({ LOG_LEVEL }: Settings): Log {
  return pino(
    {
      level: LOG_LEVEL,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { error: describeError },
    },
    standardOutput(),
  );
}
