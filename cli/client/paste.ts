import { existsSync } from "node:fs";
import { LARGEST_PASTE } from "@/lib/platform/largest-paste";
import { rememberDeleteToken } from "./delete-tokens";
import { Failure, failureOf, interruptibly } from "./failure";
import {
  type InputFile,
  readInput,
  STANDARD_INPUT,
  standardInputIsFleeting,
  TOO_LARGE,
} from "./input";
import { jsonLine, note, print } from "./output";
import { type Created, createPaste } from "./pastes-api";
import { keep } from "./private-folder";
import { newPassword } from "./prompt";
import { checkForSecrets } from "./secret-check";
import { configuredServer, noteLinkOrigin, type Server } from "./servers";

export type PasteOptions = {
  ttl?: string;
  burn?: true;
  password?: true;
  visibility?: string;
  title?: string;
  language?: string;
  json?: true;
  force?: true;
};

async function readFiles(paths: string[], piped: InputFile | undefined): Promise<InputFile[]> {
  const files: InputFile[] = [];
  let room = LARGEST_PASTE;
  for (const path of paths) {
    const file = piped && path === STANDARD_INPUT ? piped : await readInput(path, room);
    room -= file.bytes.length;
    if (room < 0) throw TOO_LARGE;
    files.push(file);
  }
  if (room < LARGEST_PASTE) return files;
  const labels = files.map(({ label }) => label).join(", ");
  throw new Failure("input", `Nothing to paste: ${labels} ${files[1] ? "are" : "is"} empty.`);
}

async function send(files: InputFile[], options: PasteOptions): Promise<[Server, Created]> {
  const server = await configuredServer();
  if (!options.force) await checkForSecrets(files);
  const { ttl, burn, visibility, title, language } = options;
  const password = process.env.OFFCUT_PASSWORD || (options.password && (await newPassword()));
  const fields = { ttl, burn: burn && "1", visibility, title, language, password };
  return [server, await createPaste(server, fields, files)];
}

/** The command that wrote the input may not be one that can be run again. */
async function keeping(piped: InputFile | undefined, error: unknown): Promise<Failure> {
  const failure = failureOf(error);
  if (!piped?.bytes.length || !standardInputIsFleeting()) return failure;
  const subject = piped.bytes.length > LARGEST_PASTE ? "The start of the input" : "The input";
  return failure.adding(await keep(subject, [piped]));
}

/** A mistyped flag must not cost the piped input either. */
export async function keepingUnread(words: string[], failure: Failure): Promise<Failure> {
  const namesFiles = !words.includes(STANDARD_INPUT) && words.some((word) => existsSync(word));
  if (process.stdin.isTTY || namesFiles) return failure;
  return keeping(await readInput(STANDARD_INPUT), failure);
}

export async function paste(given: string[], options: PasteOptions): Promise<void> {
  const paths = given.length > 0 ? given : [STANDARD_INPUT];
  const piped = paths.includes(STANDARD_INPUT) ? await readInput(STANDARD_INPUT) : undefined;
  const [server, created] = await interruptibly(async () =>
    send(await readFiles(paths, piped), options),
  ).catch(async (error: unknown) => {
    throw await keeping(piped, error);
  });

  // The paste exists, so a read-only home must not cost its link.
  await rememberDeleteToken(server, created)
    .then(() => noteLinkOrigin(server, created.url))
    .catch((error: unknown) => note(`The delete token was not saved: ${failureOf(error).message}`));
  await print(options.json ? jsonLine(created) : `${created.url}\n`);
}
