import type { Actor } from "@/lib/pastes/actor";
import { maxPasteBytes } from "@/lib/pastes/allowance";
import type { DraftFile } from "@/lib/pastes/draft";
import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";
import { inTurn } from "@/lib/platform/in-turn";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { TaskThread, workerScript } from "@/lib/platform/task-thread";
import type { EncodedText } from "@/lib/text/decode";
import { type EditedText, writeBack } from "@/lib/text/write-back";
import type { Box } from "./editor-content";
import { fileOf, isLeftAlone } from "./original";
import { whyNotReread } from "./reread";
import { unwritable } from "./unwritable";

export type FileContent = Pick<DraftFile, "content" | "charset"> | CreateRefusal;

/** Of a text and its original together. Matching more lines than fit in this would hold the thread. */
const LONGEST_ON_MAIN_THREAD = 32 * 1024;

/** A line takes some 80 bytes to match. A script sends finished bytes for any text that has more. */
const MOST_LINES = 600_000;

const TOO_MANY_LINES = invalid(
  "The text has too many lines to be saved from its box without JavaScript. Attach it as a file.",
);

type Thread = TaskThread<EditedText & { name: "write" }, { write: EncodedText | undefined }>;

const thread = (): Thread =>
  oncePerProcess("write-back-thread", () => new TaskThread(workerScript("write-back")));

/** What a text box stands for: its text, or its original with the changes. */
export async function readBox(box: Box, actor: Actor): Promise<FileContent> {
  if (!box.original) return { content: box.text };
  const misread = whyNotReread(box);
  if (misread) return invalid(misread);
  const file = fileOf(box.original);
  if (isLeftAlone(box)) return { content: file.bytes, charset: file.charset };

  const maxBytes = maxPasteBytes(actor);
  if (box.text.length > maxBytes) return { refused: "too_large", maxBytes };
  if (box.text.split("\n", MOST_LINES + 1).length > MOST_LINES) return TOO_MANY_LINES;
  const length = file.bytes.length + box.text.length;
  const busy = await actor.request?.hold(length);
  if (busy) return busy;
  const edited = { file, text: box.text, asUtf8: box.convert };
  const written = await (length > LONGEST_ON_MAIN_THREAD
    ? thread().run({ ...edited, name: "write" })
    : inTurn(() => writeBack(edited)));
  return written
    ? { content: written.bytes, charset: written.charset }
    : invalid(unwritable(box.name, file.charset));
}
