import { pictureIn } from "@/lib/text/picture";
import { describePicture, type Picture } from "@/lib/text/picture-type";
import { Failure, failureOf } from "./failure";
import type { InputFile } from "./input";
import { note } from "./output";
import type { Server } from "./servers";
import { terminalText } from "./terminal-text";

/** A picture as it is sent. Any other file comes back as it is. */
export async function withoutLocation<File extends InputFile>(file: File): Promise<File> {
  if (!pictureIn(file.bytes)) return file;
  const remover = await import("@/lib/images/without-location");
  const outcome = remover.withoutLocation(file.bytes);
  if (outcome.location === "none") return file;
  if (outcome.location === "stuck")
    throw new Failure("input", `${file.label} ${remover.STUCK_LOCATION} Nothing was sent.`);
  return { ...file, bytes: Buffer.from(outcome.bytes), removed: outcome.removed };
}

const labelsOf = (files: InputFile[]): string => files.map(({ label }) => label).join(", ");

export async function noteLocations(sent: InputFile[]): Promise<void> {
  for (const what of new Set(sent.flatMap(({ removed }) => removed ?? []))) {
    const files = sent.filter(({ removed }) => removed === what);
    await note(`Removed the ${what} from ${labelsOf(files)}.`);
  }
}

/** The server's reason for refusing a picture, and what the sender can do about it. */
function withWayOn(failure: Failure, files: InputFile[], { origin, token }: Server): Failure {
  const pictures = files.filter(({ bytes }) => pictureIn(bytes));
  const isOurs = pictures.some(({ bytes }) =>
    failure.message.includes(`(${pictureIn(bytes)?.type})`),
  );
  if (failure.problem !== "not_text" || !isOurs) return failure;
  const ways = [
    "Nothing was sent.",
    pictures.length < files.length && `To send the text, leave out ${labelsOf(pictures)}.`,
    !token && /account|sign in/i.test(failure.message) && `To sign in, run offcut login ${origin}`,
  ];
  return failure.adding(ways.filter(Boolean).join(" "));
}

/** Nobody named the pictures of a folder, so they are left out if the site will not have them. */
export const givesWay = ({ inFolder, bytes }: InputFile): boolean =>
  Boolean(inFolder && pictureIn(bytes));

export async function sendWithPictures<Sent>(
  server: Server,
  files: InputFile[],
  upload: (files: InputFile[]) => Promise<Sent>,
): Promise<Sent> {
  const outcome = await upload(files).then(
    (sent) => ({ sent }),
    (error: unknown) => ({ error }),
  );
  if ("sent" in outcome) {
    await noteLocations(files);
    return outcome.sent;
  }
  const failure = failureOf(outcome.error);
  const needed = files.filter((file) => !givesWay(file));
  const mayHelp = failure.kind === "input" || failure.kind === "tooLarge";
  if (!mayHelp) throw outcome.error;
  if (needed.length === 0 || needed.length === files.length)
    throw withWayOn(failure, files, server);
  const sent = await sendWithPictures(server, needed, upload);
  await note(`Skipped ${labelsOf(files.filter(givesWay))}: ${failure.message}`);
  return sent;
}

/** What stands for a picture on a terminal, and among other files. */
export function placeholderOf(picture: Picture, name: string | null): string {
  const command = `offcut get LINK ${name ? "NAME " : ""}> FILE`;
  return terminalText(`[An image: ${describePicture(picture)}. To save it: ${command}]\n`);
}
