import { connect, type Socket } from "node:net";
import { addAbortSignal } from "node:stream";
import { PermanentFailure } from "@/lib/platform/permanent-failure";
import { platform } from "@/lib/platform/platform";
import type { Finding, ScannedFile } from "./finding";

const TIME_LIMIT_MS = 20_000;
const DEFAULT_PORT = 3310;
const LONGEST_REPLY = 1000;

type Command = (string | Uint8Array)[];

function connectTo({ protocol, hostname, port, pathname }: URL): Socket {
  return protocol === "unix:"
    ? connect({ path: decodeURIComponent(pathname) })
    : connect({ host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || DEFAULT_PORT) });
}

function lengthOf(bytes: number): Buffer {
  const prefix = Buffer.alloc(4);
  prefix.writeUInt32BE(bytes);
  return prefix;
}

/** The reply ends in NUL. */
async function ask(url: URL, command: Command, signal: AbortSignal): Promise<string> {
  const socket = addAbortSignal(signal, connectTo(url)).setEncoding("latin1");
  for (const part of command) socket.write(part);
  let reply = "";
  for await (const chunk of socket as AsyncIterable<string>) {
    reply += chunk;
    if (reply.includes("\0") || reply.length > LONGEST_REPLY) break;
  }
  return reply.slice(0, LONGEST_REPLY);
}

/** A stream is chunks that start with their length, then an empty one. */
async function askAbout(url: URL, bytes: Uint8Array, signal: AbortSignal): Promise<string> {
  const opening = ["zINSTREAM\0", lengthOf(bytes.length)];
  try {
    return await ask(url, [...opening, bytes, lengthOf(0)], signal);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EPIPE" && code !== "ECONNRESET") throw error;
    // clamd hangs up on a file over its limit, and the broken write can overtake its reply.
    return ask(url, opening, signal);
  }
}

/** Throws unless clamd objects to a file, or passes them all. */
export async function scanWithClamd(files: ScannedFile[]): Promise<Finding[]> {
  const { CLAMD_URL } = platform().settings;
  if (!CLAMD_URL) throw new Error("CLAMD_URL is not set");
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);

  const findings: Finding[] = [];
  let tooLarge = false;
  for (const [index, { bytes }] of files.entries()) {
    if (bytes.length === 0) continue;
    const reply = await askAbout(new URL(CLAMD_URL), bytes, signal);
    if (reply === "stream: OK\0") continue;
    if (reply.startsWith("INSTREAM size limit exceeded")) {
      tooLarge = true;
      continue;
    }

    const signature = /^stream: (\S+) FOUND/.exec(reply)?.[1];
    if (!signature) throw new Error(`clamd gave no verdict: ${JSON.stringify(reply)}`);
    findings.push({
      scanner: "clamd",
      // ClamAV gives these names to its guesses, and to programs that are merely unwanted.
      verdict: /^(?:Heuristics|PUA)\./.test(signature) ? "review" : "hide",
      reason: "A virus scanner found malware in it.",
      evidence: `File ${index + 1}: signature ${signature}`,
    });
  }
  if (tooLarge && findings.length === 0)
    throw new PermanentFailure("clamd gave no verdict: a file is over its StreamMaxLength");
  return findings;
}

/**
 * From a reply such as `ClamAV 1.4.3/27790/Sun Oct 12 08:27:01 2025`, which names no time zone.
 * A daemon without the official signatures gives no date.
 */
export async function signatureDate(url: URL, signal: AbortSignal): Promise<Date | undefined> {
  const reply = await ask(url, ["zVERSION\0"], signal);
  if (!reply.startsWith("ClamAV "))
    throw new Error(`clamd gave no version: ${JSON.stringify(reply)}`);
  const date = reply.replace("\0", "").split("/")[2];
  const time = date ? Date.parse(`${date} UTC`) : NaN;
  return Number.isNaN(time) ? undefined : new Date(time);
}
