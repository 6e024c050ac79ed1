import { once } from "node:events";
import { LARGEST_PASTE } from "@/lib/platform/largest-paste";
import { timeoutSeconds } from "./exchange";
import type { Failure } from "./failure";
import { type InputFile, isFleeting, readInput, STANDARD_INPUT } from "./input";
import { keep } from "./private-folder";

/** The command that wrote the input may not be one that can be run again. */
export async function withInputKept(piped: InputFile[], failure: Failure): Promise<Failure> {
  const texts = piped.filter(({ bytes }) => bytes.length > 0);
  if (texts.length === 0) return failure;
  const isCut = texts.some(({ bytes }) => bytes.length > LARGEST_PASTE);
  return failure.adding(await keep(isCut ? "The start of the input" : "The input", texts));
}

/** What was piped to a mistyped command. A pipe that is only inherited may stay silent for ever. */
export async function unreadInput(): Promise<InputFile[]> {
  if (process.stdin.isTTY || !isFleeting(STANDARD_INPUT)) return [];
  try {
    const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds() * 1000));
    await once(process.stdin, "readable", { signal });
    return [await readInput(STANDARD_INPUT)];
  } catch {
    return [];
  }
}
