import { boxTextOf } from "@/lib/text/box-text";
import type { EncodedText } from "@/lib/text/decode";
import { mergeLines, type Side } from "@/lib/text/merge-lines";
import { isPlainUtf8 } from "@/lib/text/plain-utf8";
import { writeBack } from "@/lib/text/write-back";
import type { FileDetails } from "./details";
import type { DraftFile } from "./draft";

// Two edits began from one revision. Its text may have been destroyed since, so none is needed
// here but what my own edit brings along. The browser runs this too, for an encrypted paste.

type BaseFile = Omit<FileDetails, "size">;

type TheirFile = BaseFile & { bytes: Uint8Array; damaged: boolean };

export type MyFile = Omit<DraftFile, "content"> & {
  /** The name that it had in the base; absent for a new file. */
  origin?: string;
  /** Absent if I left its bytes alone. */
  content?: DraftFile["content"];
  /** What its box held before and after I typed in it, and the charset that filled it. */
  typed?: { before: string; after: string; readAs: string };
};

/** Notes a clash, under an id that is the same on the next try, and says which side to keep. */
export type Ask = (id: string, clash: string) => Side;

type Versions = { base?: BaseFile; mine?: MyFile; theirs?: TheirFile };

type MergedFile = Record<Side, EncodedText> & { clashes: number[] };

/** Of the three texts of all files together. Comparing them holds the thread. */
const MOST_LINES_MERGED = 10_000;
const MOST_BYTES_MERGED = 512 * 1024;

const nameOf = (file?: Pick<DraftFile, "name">): string => file?.name ?? "";

/** Whichever of the two values was changed. If both were, the person chooses. */
export function mergeValue<Value>(base: Value, mine: Value, theirs: Value, ask: () => Side): Value {
  if (mine === base || mine === theirs) return theirs;
  return theirs === base || ask() === "mine" ? mine : theirs;
}

/** Pairs each base file with one of `files`, by the first of `rules` that fits. */
function counterparts<File>(
  base: BaseFile[],
  files: File[],
  ...rules: ((base: BaseFile, file: File, left: { base: number; files: number }) => boolean)[]
): { of: Map<BaseFile, File>; added: File[] } {
  const of = new Map<BaseFile, File>();
  const added = [...files];
  for (const fits of rules) {
    for (const old of base.filter((each) => !of.has(each))) {
      const left = { base: base.length - of.size, files: added.length };
      const file = added.find((each) => fits(old, each, left));
      if (!file) continue;
      of.set(old, file);
      added.splice(added.indexOf(file), 1);
    }
  }
  return { of, added };
}

function aligned(base: BaseFile[], myFiles: MyFile[], theirFiles: TheirFile[]): Versions[] {
  const mine = counterparts(
    base,
    myFiles,
    (old, file) => file.origin === nameOf(old),
    (old, file) => nameOf(file) === nameOf(old),
  );
  const theirs = counterparts(
    base,
    theirFiles,
    (old, file) => file.name === old.name,
    (old, file) => file.version === old.version,
    // A lone file gets a name when others join it. One gone and one new is taken for a renaming.
    (old, _, left) => old.name === null || (left.base === 1 && left.files === 1),
  );
  const namesakes = counterparts(theirs.added, mine.added, (a, b) => nameOf(a) === nameOf(b));
  return [
    ...base.map((old) => ({ base: old, mine: mine.of.get(old), theirs: theirs.of.get(old) })),
    ...theirs.added.map((file) => ({ mine: namesakes.of.get(file), theirs: file })),
    ...namesakes.added.map((file) => ({ mine: file })),
  ];
}

export const asDraft = ({ name, language, charset, bytes }: TheirFile): DraftFile => ({
  name,
  language,
  charset,
  content: bytes,
});

function atLines(lines: number[]): string {
  const rest = lines.length > 3 ? [`${lines.length - 3} more`] : [];
  const list = new Intl.ListFormat("en-GB").format([...lines.slice(0, 3).map(String), ...rest]);
  return `${lines.length > 1 ? "lines" : "line"} ${list}`;
}

/** Their files, with what I changed. A file that stays as they left it has their very bytes. */
export function mergeFiles(
  baseFiles: BaseFile[],
  myFiles: MyFile[],
  theirFiles: TheirFile[],
  askAbout: Ask,
): DraftFile[] {
  let linesLeft = MOST_LINES_MERGED;

  function byLine({ typed, charset }: MyFile, theirs: TheirFile): MergedFile | undefined {
    if (!typed || theirs.damaged || theirs.image) return undefined;
    const { before, after, readAs } = typed;
    if (before.length + after.length + theirs.bytes.length > MOST_BYTES_MERGED) return undefined;
    // My lines go into their file, so it must be in no charset that I have not seen.
    if (theirs.charset !== readAs && !isPlainUtf8(theirs)) return undefined;
    const linesOf = (text: string): string[] => text.split("\n", linesLeft + 1);
    const texts = [linesOf(before), linesOf(after), linesOf(boxTextOf(theirs))] as const;
    const lines = texts.flat().length;
    if (lines > linesLeft) return undefined;
    linesLeft -= lines;
    const { clashes, keeping } = mergeLines(...texts);
    const written = (side: Side): EncodedText | undefined =>
      writeBack({ file: theirs, text: keeping(side), asUtf8: charset !== readAs });
    const mine = written("mine");
    const other = clashes.length > 0 ? written("theirs") : mine;
    return mine && other && { clashes, mine, theirs: other };
  }

  function merged({ base, mine, theirs }: Versions, index: number): DraftFile | undefined {
    const label = nameOf(mine) || nameOf(theirs) || "the text";
    const ask = (clash: string): Side => askAbout(`file-${index}`, clash);
    const myDraft = mine?.content === undefined ? undefined : { ...mine, content: mine.content };
    const theyLeftIt = theirs?.version === base?.version && theirs?.charset === base?.charset;

    if (!theirs) {
      if (!myDraft || !base) return myDraft;
      return ask(`You changed ${label}, which the other edit removed.`) === "mine"
        ? myDraft
        : undefined;
    }
    if (!mine) {
      const removed =
        base &&
        (theyLeftIt || ask(`You removed ${label}, which the other edit changed.`) === "mine");
      return removed ? undefined : asDraft(theirs);
    }

    const labels = {
      name: mergeValue(nameOf(base), nameOf(mine), nameOf(theirs), () =>
        askAbout(`name-${index}`, `The other edit calls ${label} “${nameOf(theirs)}”.`),
      ),
      language: mergeValue(base?.language, mine.language, theirs.language, () => "mine"),
    };
    const theirDraft = { ...asDraft(theirs), ...labels };
    if (!myDraft)
      return theyLeftIt ? { ...theirDraft, charset: mine.charset ?? theirs.charset } : theirDraft;
    if (theyLeftIt) return { ...myDraft, ...labels };
    if (!theirs.damaged && Buffer.compare(Buffer.from(myDraft.content), theirs.bytes) === 0)
      return theirDraft;

    const lines = byLine(mine, theirs);
    if (lines) {
      const { clashes } = lines;
      const side =
        clashes.length > 0 ? ask(`You both changed ${label} at ${atLines(clashes)}.`) : "mine";
      return { ...labels, content: lines[side].bytes, charset: lines[side].charset };
    }
    const side = ask(
      `You both ${base ? "changed" : "added"} ${label}. Only one whole version can stay.`,
    );
    return side === "mine" ? { ...myDraft, ...labels } : theirDraft;
  }

  // In the form's order, unless they have moved, added or removed a file.
  const sameList = baseFiles.map(nameOf).join("/") === theirFiles.map(nameOf).join("/");
  const placeOf = ({ mine, theirs }: Versions): number => {
    const place = sameList ? mine && myFiles.indexOf(mine) : theirs && theirFiles.indexOf(theirs);
    return place ?? myFiles.length + theirFiles.length;
  };
  return aligned(baseFiles, myFiles, theirFiles)
    .map((versions, index) => ({ place: placeOf(versions), file: merged(versions, index) }))
    .sort((a, b) => a.place - b.place)
    .flatMap(({ file }) => file ?? []);
}
