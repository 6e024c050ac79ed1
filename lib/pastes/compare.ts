import { hash } from "node:crypto";
import { inTurn } from "@/lib/platform/in-turn";
import { changesBetween, type FileChange } from "./changes-between";
import type { ComparedFile } from "./pair-files";
import { pictureInWords } from "./picture-in-words";

const inWords = (file: ComparedFile): ComparedFile =>
  pictureInWords(file, (bytes) => hash("sha256", bytes));

export const compareFiles = (
  before: ComparedFile[],
  after: ComparedFile[],
): Promise<FileChange[]> => inTurn(() => changesBetween(before.map(inWords), after.map(inWords)));
