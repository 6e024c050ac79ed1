import { setImmediate as nextTurn } from "node:timers/promises";
import { LARGEST_PASTE } from "@/lib/platform/largest-paste";
import { pictureIn } from "@/lib/text/picture";
import { Failure, failureOf, isProblem } from "./failure";
import { type InputFile, TOO_LARGE } from "./input";
import { fieldsFor, type PasteOptions } from "./new-paste";
import { note } from "./output";
import { type Created, createPaste } from "./pastes-api";
import { givesWay, sendWithPictures, withoutLocation } from "./pictures";
import { confirm } from "./prompt";
import { checkForSecrets, unlessEncrypted } from "./secret-check";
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

/** A picture is never cut, so text gives way to it, down to this. */
const LEAST_TEXT = 1024;

const picturesTooLarge = (limit: number): Failure =>
  new Failure(
    "tooLarge",
    `The images do not fit in a paste of ${limit} bytes. Scale them down, or send fewer.`,
    "images_too_large",
  );

/** Whether less text would help. */
const isAboutText = (failure: Failure): boolean =>
  failure.kind === "tooLarge" &&
  !["too_many_pixels", "images_too_large"].some((problem) => isProblem(failure, problem));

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
    throw isAboutText(failure) ? failure.adding("Give --tail fewer lines, or use --trim.") : error;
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
  pictureBytes: number,
): Promise<Created> {
  const size = sizeOf(inputs) + pictureBytes;
  const crowdsOut = (limit: number): boolean =>
    pictureBytes > 0 && size > limit && pictureBytes > limit - LEAST_TEXT;
  let { trim } = options;
  // An encrypted paste is packed, so only sending it shows whether it fits.
  const asksLimit = trim && size > SURELY_FITS && !options.encrypt;
  let room = (asksLimit ? await askLimit(server) : undefined) ?? LARGEST_PASTE;
  for (let tries = 1; ; tries++) {
    try {
      if (crowdsOut(room)) throw picturesTooLarge(room);
      const created = await upload(await trimmed(inputs, room - pictureBytes, options));
      if (size > room)
        await note("The text was too large, so its middle is left out. A line marks the gap.");
      return created;
    } catch (error) {
      const [failure, limit] = [failureOf(error), limitIn(error)];
      if (!isAboutText(failure)) throw error;
      if (limit && crowdsOut(limit)) throw picturesTooLarge(limit);
      if (!limit || tries === MOST_TRIES)
        throw failure.adding("--tail COUNT sends its last lines.");
      trim ??= await agreeToTrim(failure);
      // What was cut to the limit may have outgrown it again, by the masks over its secrets.
      room = room > limit ? limit : Math.floor(room * 0.8);
    }
  }
}

/** Each input that is a picture, as it is to be sent. */
async function picturesAmong(inputs: Input[]): Promise<Map<Input, InputFile>> {
  const pictures = new Map<Input, InputFile>();
  for (const input of inputs) {
    const { text, ...file } = input;
    if (!pictureIn(text.start)) continue;
    if (text.end.length < text.size) throw picturesTooLarge(LARGEST_PASTE);
    pictures.set(input, await withoutLocation({ ...file, bytes: text.end }));
  }
  return pictures;
}

/** Makes a paste of the inputs, or of as much of them as the options and the server allow. */
export async function send(
  server: Server,
  inputs: Input[],
  asked: SendOptions,
  signal: AbortSignal,
): Promise<Created> {
  if (asked.encrypt && asked.visibility === "public")
    throw new Failure("input", "An encrypted paste cannot be public, so nothing was sent.");
  const options = unlessEncrypted(asked, asked.encrypt);
  const create = asked.encrypt ? (await import("./encryption")).createEncrypted : createPaste;
  if (sizeOf(inputs) === 0) {
    const labels = inputs.map(({ label }) => label).join(", ");
    throw new Failure("input", `Nothing to paste: ${labels} ${inputs[1] ? "are" : "is"} empty.`);
  }
  let fields: Awaited<ReturnType<typeof fieldsFor>> | undefined;
  const pictures = await picturesAmong(inputs);
  const texts = inputs.filter((input) => !pictures.has(input));
  const named = [...pictures.values()].filter((file) => !givesWay(file));
  const pictureBytes = named.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const upload: Upload = async (cut) => {
    const files = inputs.flatMap((input) => pictures.get(input) ?? cut[texts.indexOf(input)] ?? []);
    const safe = await checkForSecrets({ title: options.title, files }, options);
    fields ??= await fieldsFor(options);
    // Ctrl+C also ends the command that feeds the pipe, which looks like the end of the text.
    // Node hears of a signal only when it polls, and one whole poll lies between these two turns.
    await nextTurn();
    await nextTurn();
    signal.throwIfAborted();
    return sendWithPictures(server, safe.files, (sent) =>
      create(server, { ...fields, title: safe.title }, sent),
    );
  };
  return options.tail
    ? sendTails(texts, options.tail, options, upload)
    : sendWhatFits(server, texts, options, upload, pictureBytes);
}
