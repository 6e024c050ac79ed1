import type { IncomingHttpHeaders } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Answer } from "@/cli/client/exchange";
import { Failure, failureOf, interruptibly } from "@/cli/client/failure";
import { note, print } from "@/cli/client/output";
import { charsetOf } from "@/cli/client/request";
import { requestToRead } from "@/cli/client/request-to-read";
import { retryUntil } from "@/cli/client/retry";
import type { Target } from "@/cli/client/target";
import { TerminalPieces } from "@/cli/client/terminal-text";
import { FOLLOW_MS, followPath } from "@/lib/pastes/paths";

/** By then a site that is back has given up any paste whose writer could not reach it either. */
const LONGEST_OUTAGE_MS = 10 * 60_000;

const EDITED = new Failure("other", "The paste has ended and been edited since. Get it again.");

type Reader = { password?: string; pass?: string; charset?: string };

function askFrom(offset: number, target: Target, reader: Reader): Promise<Answer> {
  const { password, pass } = reader;
  const proof = pass ? { headers: { "x-pass": pass } } : { password };
  return requestToRead(
    target.server,
    { method: "GET", path: followPath(target.key, offset), ...proof, inBackground: true },
    // An older server beside the new ones sends the whole text, without this header.
    (answer) => (answer.headers["x-live"] ? answer : undefined),
  ).catch((error: unknown) => {
    if (!pass || failureOf(error).kind !== "denied") throw error;
    return askFrom(offset, target, { password });
  });
}

/** Gives each answer until the last. */
async function* answersOf(target: Target, reader: Reader): AsyncGenerator<Answer> {
  let [offset, pass, revision] = [0, reader.pass, ""];
  for (;;) {
    const answer = await retryUntil(performance.now() + LONGEST_OUTAGE_MS, () =>
      askFrom(offset, target, { ...reader, pass }),
    );
    const { headers, bytes } = answer;
    if (offset > 0 && String(headers["x-revision"]) !== revision) throw EDITED;
    revision = String(headers["x-revision"]);
    pass = headers["x-pass"]?.toString() ?? pass;
    offset += bytes.length;
    yield answer;
    if (bytes.length > 0 && offset < Number(headers["x-size"])) continue;
    if (headers["x-live"] === "0") return;
    await sleep(FOLLOW_MS);
  }
}

function howItEnded(headers: IncomingHttpHeaders): string {
  if (headers["x-abandoned"]) return "The paste's writer vanished, so the site ended it.";
  const [code, seconds] = [headers["x-exit-code"], headers["x-duration"]];
  const after = seconds ? ` after ${Number(Number(seconds).toFixed(1))} s` : "";
  return code ? `The command exited with ${Number(code)}${after}.` : `The paste ended${after}.`;
}

type Display = { show: (answer: Answer) => Promise<void>; end?: () => Promise<void> };

async function terminalDisplay(charset?: string): Promise<Display> {
  const { TextDecoder } = await import("@/lib/text/decode");
  const pieces = new TerminalPieces();
  let decoder = new TextDecoder(charset);
  return {
    show: (answer) => {
      // The site may learn the charset only from a later piece.
      const sentIn = charset ?? charsetOf(answer);
      if (sentIn && sentIn.toLowerCase() !== decoder.encoding) decoder = new TextDecoder(sentIn);
      return print(pieces.push(decoder.decode(answer.bytes, { stream: true })));
    },
    end: () => print(pieces.push(decoder.decode()) + pieces.end()),
  };
}

/** Prints a paste as it grows, and then says how it ended. */
export async function follow(target: Target, reader: Reader): Promise<void> {
  const display: Display = process.stdout.isTTY
    ? await terminalDisplay(reader.charset)
    : { show: ({ bytes }) => print(bytes) };
  let last: IncomingHttpHeaders = {};
  await interruptibly(async () => {
    for await (const answer of answersOf(target, reader)) {
      await display.show(answer);
      last = answer.headers;
    }
  }).finally(display.end);
  await note(howItEnded(last));
}
