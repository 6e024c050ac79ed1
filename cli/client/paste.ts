import { Failure, failureOf, INTERRUPTED, interruptibly } from "./failure";
import { namesOf } from "./file-names";
import { Gathering } from "./gather";
import { exists, isFolder, labelOf, STANDARD_INPUT, TOO_LARGE } from "./input";
import { handOver, remember } from "./new-paste";
import type { Created } from "./pastes-api";
import { agreeToTrim, send, type SendOptions } from "./send";
import { configuredServer, type Server } from "./servers";
import { unreadInput, unsentOf, withInputKept } from "./unsent";

/** How long a command in front of the pipe is given to show that it is there. */
const PIPE_WAIT_SECONDS = 1;

/** A mistyped flag must not cost the piped input either. */
export async function withUnreadKept(words: string[], failure: Failure): Promise<Failure> {
  const namesFiles = !words.includes(STANDARD_INPUT) && words.some(exists);
  return namesFiles ? failure : withInputKept(await unreadInput(), failure);
}

/** Does not quote the word, which may be the password. */
const STRAY_PASSWORD = new Failure(
  "input",
  "An argument is not a file, and --password takes no value. It asks for one; a script sets OFFCUT_PASSWORD.",
);

const LIVE_ADVICE = "To share output that does not end, use --live.";

const STRAY_NAME = new Failure("input", "--name is for standard input, or for one file alone.");

/** `make | offcut --title failing tests` must not send the folder `tests`. */
async function checkForStrayFolder(paths: string[], { title }: SendOptions): Promise<void> {
  const word = paths.find((path) => !/[./]/.test(path) && isFolder(path));
  if (!title || !word || paths.includes(STANDARD_INPUT)) return;
  const unread = await unreadInput(PIPE_WAIT_SECONDS);
  if (!unread.some(({ bytes }) => bytes.length > 0)) return;
  const advice = `Put the title in quotes, or write ${word}/ to send the folder.`;
  const failure = new Failure("input", `${word}: is a folder, and text is piped in. ${advice}`);
  throw await withInputKept(unread, failure);
}

export async function paste(given: string[], asked: SendOptions): Promise<void> {
  const paths = given.length > 0 ? given : [STANDARD_INPUT];
  const options = { ...asked };
  // As in `cmd | offcut --title My title`.
  const hasStrayWord = !given.every(exists);
  await checkForStrayFolder(paths, options);

  const gathering = new Gathering(async () => {
    if (!options.tail && !options.trim) options.trim = await agreeToTrim(TOO_LARGE);
  });
  async function readAndSend(signal: AbortSignal): Promise<[Server, Created]> {
    await gathering.readPipes(paths);
    if (hasStrayWord && options.password) throw STRAY_PASSWORD;
    const read = await gathering.readFiles(paths);
    if (options.name && read.length > 1 && !paths.includes(STANDARD_INPUT)) throw STRAY_NAME;
    const names = namesOf(
      read.map(([path]) => path),
      options.name,
    );
    const inputs = read.map(([path, text], at) => ({
      name: names[at] ?? null,
      label: labelOf(path),
      text,
      inFolder: !paths.includes(path),
    }));
    const server = await configuredServer();
    return [server, await send(server, inputs, options, signal)];
  }

  const [server, created] = await interruptibly(readAndSend).catch(async (error: unknown) => {
    const { piped } = gathering;
    const unread = hasStrayWord && !piped.has(STANDARD_INPUT) ? await unreadInput() : [];
    const wasWaiting = error === INTERRUPTED && piped.has(STANDARD_INPUT);
    const failure = wasWaiting ? INTERRUPTED.adding(LIVE_ADVICE) : failureOf(error);
    throw await withInputKept([...(await unsentOf(piped)), ...unread], failure);
  });
  await remember(server, created);
  await handOver(created, options);
}
