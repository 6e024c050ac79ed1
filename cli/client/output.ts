import { withoutSecret } from "@/lib/encryption/link";
import { cleanLabel } from "@/lib/pastes/names";
import { codeOf, EXIT_CODES, failureOf } from "./failure";

function write(stream: NodeJS.WriteStream, data: string | Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    // A failed write is also an event, which would end the process with a stack.
    stream.once("error", reject).write(data, (error) => {
      if (error) return reject(error);
      stream.off("error", reject);
      resolve();
    });
  });
}

export const print = (data: string | Uint8Array): Promise<void> => write(process.stdout, data);

/** One line on standard error. It may quote a server, so it is made safe for a terminal. */
export const note = (message: string): Promise<void> =>
  write(process.stderr, `offcut: ${cleanLabel(message)}\n`).catch(() => {});

/** `JSON.stringify` leaves C1 and bidirectional controls as they are. */
export const jsonLine = (value: object): string =>
  `${JSON.stringify(value).replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  )}\n`;

/** Says what went wrong and gives the exit code. A reader that has left, like `head`, is no fault. */
export async function report(error: unknown): Promise<number> {
  if (codeOf(error) === "EPIPE") return 0;
  const { kind, message } = failureOf(error);
  await note(withoutSecret(message));
  return EXIT_CODES[kind];
}
