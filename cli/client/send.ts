import { setImmediate as nextTurn } from "node:timers/promises";
import { LARGEST_PASTE } from "@/lib/platform/largest-paste";
import { Failure, failureOf } from "./failure";
import { type InputFile, TOO_LARGE } from "./input";
import { fieldsFor, type PasteOptions } from "./new-paste";
import { note } from "./output";
import { type Created, createPaste } from "./pastes-api";
import { confirm } from "./prompt";
import { checkForSecrets } from "./secret-check";
import type { Server } from "./servers";
import { askLimit, limitIn } from "./size-limit";
import { fairShare, type TextEnds } from "./text-ends";

export type SendOptions = PasteOptions & { tail?: number; trim?: true };

type Input = Omit<InputFile, "bytes"> & { text: TextEnds };
type Upload = (files: InputFile[]) => Promise<Created>;

/** Less than this is sent without asking for the limit, which is seldom so low. */
const SURELY_FITS = 64 * 1024;
const MOST_TRIES = 4;

const BOTH_FLAGS = "--trim sends its start and its end, and --tail COUNT its last lines.";

const sizeOf = (inputs: Input[]): number => inputs.reduce((sum, { text }) => sum + text.size, 0);

/** Throws the refusal, with the flags that help, unless someone at a terminal says to go on. */
export async function agreeToTrim(refusal: Failure): Promise<true> {
  if (!process.stderr.isTTY) throw refusal.adding(BOTH_FLAGS);
  await note(refusal.message);
  if (await confirm("Send its start and its end, with the gap marked?")) return true;
  throw new Failure("tooLarge", `Nothing was sent. ${BOTH_FLAGS}`);
}

async function sendTails(
  inputs: Input[],
  count: number,
  options: SendOptions,
  upload: Upload,
): Promise<Created> {
  const { lastLines } = await import("./cut");
  const files: InputFile[] = [];
  try {
    for (const { text, ...file } of inputs) {
      const lines = lastLines(text, count, options);
      if (!lines) throw TOO_LARGE;
      if (lines.isShort)
        await note(`The last lines of ${file.label} begin inside a secret, which is left out.`);
      files.push({ ...file, bytes: lines.bytes });
    }
    return await upload(files);
  } catch (error) {
    const failure = failureOf(error);
    throw failure.kind === "tooLarge"
      ? failure.adding("Give --tail fewer lines, or use --trim.")
      : error;
  }
}

async function trimmed(inputs: Input[], room: number, options: SendOptions): Promise<InputFile[]> {
  if (sizeOf(inputs) <= room)
    return inputs.map(({ text, ...file }) => ({ ...file, bytes: text.end }));
  const { startAndEnd } = await import("./cut");
  const share = fairShare(
    inputs.map(({ text }) => text),
    room,
  );
  return inputs.map(({ text, ...file }) => ({ ...file, bytes: startAndEnd(text, share, options) }));
}

async function sendWhatFits(
  server: Server,
  inputs: Input[],
  options: SendOptions,
  upload: Upload,
): Promise<Created> {
  const size = sizeOf(inputs);
  let { trim } = options;
  let room = (trim && size > SURELY_FITS ? await askLimit(server) : undefined) ?? LARGEST_PASTE;
  for (let tries = 1; ; tries++) {
    try {
      const created = await upload(await trimmed(inputs, room, options));
      if (size > room)
        await note("The text was too large, so its middle is left out. A line marks the gap.");
      return created;
    } catch (error) {
      const [failure, limit] = [failureOf(error), limitIn(error)];
      if (failure.kind !== "tooLarge") throw error;
      if (!limit || tries === MOST_TRIES)
        throw failure.adding("--tail COUNT sends its last lines.");
      trim ??= await agreeToTrim(failure);
      // What was cut to the limit may have outgrown it again, by the masks over its secrets.
      room = room > limit ? limit : Math.floor(room * 0.8);
    }
  }
}

/** Makes a paste of the inputs, or of as much of them as the options and the server allow. */
export async function send(
  server: Server,
  inputs: Input[],
  options: SendOptions,
  signal: AbortSignal,
): Promise<Created> {
  if (sizeOf(inputs) === 0) {
    const labels = inputs.map(({ label }) => label).join(", ");
    throw new Failure("input", `Nothing to paste: ${labels} ${inputs[1] ? "are" : "is"} empty.`);
  }
  let fields: Awaited<ReturnType<typeof fieldsFor>> | undefined;
  const upload: Upload = async (files) => {
    const safe = await checkForSecrets({ title: options.title, files }, options);
    fields ??= await fieldsFor(options);
    // Ctrl+C also ends the command that feeds the pipe, which looks like the end of the text.
    // Node hears of a signal only when it polls, and one whole poll lies between these two turns.
    await nextTurn();
    await nextTurn();
    signal.throwIfAborted();
    return createPaste(server, { ...fields, title: safe.title }, safe.files);
  };
  return options.tail
    ? sendTails(inputs, options.tail, options, upload)
    : sendWhatFits(server, inputs, options, upload);
}
