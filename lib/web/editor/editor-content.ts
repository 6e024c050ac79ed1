// What the editor holds, and how its form spells that. The browser runs this too.
import type { Removed } from "@/lib/images/without-location";
import {
  ALL_OPTIONS,
  DEFAULTS,
  EDITOR_OPTIONS,
  type EditorValues,
  mapOptions,
  type OptionName,
  type Options,
  QUERY_OPTIONS,
} from "@/lib/pastes/options";
import { type Protection, protectionOf } from "@/lib/pastes/protection";
import { withLineFeeds } from "@/lib/text/box-text";
import { charsetOfLabel } from "@/lib/text/charset-names";
import type { Side } from "@/lib/text/merge-lines";
import type { Picture } from "@/lib/text/picture-type";
import { isCarried, type Original, originalField, originalOfField } from "./original";

type FileBody =
  | { text: string }
  /** Attached: its bytes are sent as they are. */
  | { blob: Blob }
  /** A file of a paste, as `KEY/name`, which the server copies. A script gets a text's bytes from `source`. */
  | { copyOf: string; size: number; source?: string };

export type EditorFile = {
  id: number;
  name: string;
  language: string;
  /** The language is the last paste's, and was not chosen for this file. */
  languageRemembered?: boolean;
  original?: Original;
  /** Of finished bytes that are sent for a box: the name of its original. */
  origin?: string;
  /** How to read bytes that are not UTF-8. An attachment without one has it detected. */
  charset?: string;
  /** The person has agreed that the text, as it was read, is saved as UTF-8. */
  convert?: boolean;
  image?: Picture;
  /** What the editor took out of this picture. */
  removed?: Removed;
} & FileBody;

export type Box = EditorFile & { text: string };

/** Each option as its control holds it, which is as a shell spells it. */
export type OptionTexts = Record<OptionName, string>;

type AudienceTexts = { visibility: string; team?: string | null };

export type EditorOptions = OptionTexts & {
  /** An edit takes the paste's password away. */
  unlock?: boolean;
  /** The browser encrypts the title and files before it sends them, and stores no draft. */
  encrypted?: boolean;
};

/** What is said about an edit that was saved while this one was open. */
export type Conflict = {
  revision: number;
  detail: string;
  /** Where to see it. */
  href: string;
  /** What both edits changed. Each needs an answer. */
  clashes: { id: string; text: string }[];
  /** What the form takes over from it. */
  taken: Partial<Pick<EditorContent, OptionName | "editing">>;
  /** The paste has a password now. */
  locked: boolean;
};

export type EditorContent = EditorOptions & {
  files: EditorFile[];
  /** A member began it, so it must not become a guest's paste if their session ends. */
  asMember?: boolean;
  /** The expiry was chosen for a secret in this paste, so the next does not start with it. */
  ttlOnce?: boolean;
  /** What an edit started from. Only the server reads it. */
  editing?: string;
  /** Only on the server, from the request's header. Its one file is then an age file. */
  keyProof?: string;
  conflict?: Conflict;
  /** Sent only while the conflict is shown: its revision, and the side to keep at each clash. */
  onTop?: { revision: number; keep: Record<string, Side> };
  /** The next revision is an earlier try of this form, so it is replaced and not merged with. */
  replacesOwn?: boolean;
  /** An earlier try may have saved other tags, so these replace the paste's and are not merged. */
  replacesTags?: boolean;
  /** It began as a copy, so its language is not one to start the next paste with. */
  forked?: boolean;
  /** It began as a protected paste, whose text never touches the browser's storage. */
  secret?: boolean;
};

/** In place of a time to live, in an edit. */
export const SAME_EXPIRY = "same";

export const BLANK_FILE: EditorFile = { id: 0, name: "", language: "auto", text: "" };

export const textsOf = (options: Partial<Options>): Partial<OptionTexts> =>
  mapOptions(ALL_OPTIONS, "name", ({ key, spelling }) => {
    const value = options[key];
    if (value === null) return spelling?.none ?? "";
    return Array.isArray(value) ? value.join(", ") : value?.toString();
  });

/** What these texts stand for. It checks none of them. */
export const valuesOf = (texts: Partial<OptionTexts>): EditorValues =>
  mapOptions(EDITOR_OPTIONS, "key", ({ name, spelling, byDefault }) => {
    const text = texts[name];
    return text === undefined ? byDefault : spelling ? spelling.read(text) : text || null;
  }) as EditorValues;

/** A form's options as a shell would send them, which is without the password. Its `views` says whether it burns. */
export const queryOf = (texts: Partial<OptionTexts>): Partial<OptionTexts> =>
  mapOptions(QUERY_OPTIONS, "name", ({ name }) => (name === "burn" ? undefined : texts[name]));

export const BLANK_CONTENT: EditorContent = {
  ...(textsOf(DEFAULTS) as OptionTexts),
  ttl: "1y",
  // A form does not send a box that is not ticked.
  signed: "false",
  files: [BLANK_FILE],
};

/** A box that was left alone is no file. An empty file with a name is one. */
export const isBlank = (file: EditorFile): boolean => "text" in file && !file.text && !file.name;

/** Whom a paste is for is one choice in the form, though it is two options. */
export const audienceText = ({ visibility, team }: AudienceTexts): string =>
  visibility === "team" ? `team:${team ?? ""}` : visibility;

export function audienceOfText(text: string): Pick<OptionTexts, "visibility" | "team"> {
  const [visibility = "", team = ""] = text.split(":");
  return { visibility, team };
}

export function protectionOfForm(options: EditorOptions): Protection {
  const protection = protectionOf(valuesOf(options), options.password !== "");
  return options.encrypted
    ? { ...protection, gate: { ...protection.gate, encrypted: true }, secret: true }
    : protection;
}

/** Answers that were given about the same revision stay. */
export function withConflict(content: EditorContent, conflict: Conflict): EditorContent {
  const { revision } = conflict;
  const keep = content.onTop?.revision === revision ? content.onTop.keep : {};
  return { ...content, ...conflict.taken, conflict, onTop: { revision, keep } };
}

/** The proof of the key under which a form's earlier tries were encrypted, whether or not this one is. */
export const EARLIER_PROOF_HEADER = "x-earlier-key-proof";

export const KEEP_FIELD = "keep:";

type Labels = Partial<Omit<Box, "id" | "text">>;

function labelOf(field: string, value: string): Labels | undefined {
  if (field === "name" || field === "language" || field === "origin") return { [field]: value };
  if (field === "original") return { original: originalOfField(value) };
  if (field === "charset") return { charset: charsetOfLabel(value) };
  return field === "convert" ? { convert: true } : undefined;
}

const MOST_LABELS = 5;

function labelsOfField(field: string): Labels {
  const pairs = new URLSearchParams(field.split("&", MOST_LABELS).join("&"));
  return Object.assign({}, ...[...pairs].map((pair) => labelOf(...pair))) as Labels;
}

/** Each file is its labels, followed by a `text`, a `file` or a `copy`. */
export function contentOfForm(form: Iterable<[string, string | File]>): EditorContent {
  const content: EditorContent = { ...BLANK_CONTENT, files: [] };
  let labels: Labels = {};
  const add = (body: FileBody, name = ""): void => {
    const id = content.files.length;
    content.files.push({ id, name, language: "auto", ...labels, ...body });
    labels = {};
  };
  for (const [field, value] of form) {
    const option = ALL_OPTIONS.find(({ name }) => name === field);
    if (typeof value !== "string") {
      // A file input that was left alone still sends one part, empty and nameless.
      if (field === "file" && (value.name || value.size)) add({ blob: value }, value.name);
    } else if (field === "text") add({ text: withLineFeeds(value) });
    else if (field === "labels") labels = labelsOfField(value);
    else if (field === "copy") add({ copyOf: value.replace(/^\d+ /, ""), size: parseInt(value) });
    else if (field === "unlock" || field === "asMember") content[field] = true;
    else if (field === "replacesOwn" || field === "replacesTags") content[field] = true;
    else if (field === "editing") content.editing = value;
    // Without scripts, `views` comes as a tick and then a number, which counts only if that is ticked.
    else if (field === "burn" && value === "on") content.views = "1";
    else if (field === "readings" && content.views !== BLANK_CONTENT.views) content.views = value;
    else if (field === "visibility" && value.includes(":"))
      Object.assign(content, audienceOfText(value));
    else if (option) content[option.name] = value;
    else if (field === "onTop") content.onTop = { revision: Number(value), keep: {} };
    else if (
      content.onTop &&
      field.startsWith(KEEP_FIELD) &&
      (value === "mine" || value === "theirs")
    ) {
      content.onTop.keep[field.slice(KEEP_FIELD.length)] = value;
    } else labels = { ...labels, ...labelOf(field, value) };
  }
  return content.visibility === "team" ? content : { ...content, team: "" };
}

export const copyField = (file: { copyOf: string; size: number }): string =>
  `${file.size} ${file.copyOf}`;

export const copiedName = (file: { copyOf: string }): string => file.copyOf.split("/")[1] ?? "";

/** As one part, because a body may have only a few for each file. */
const labelsField = ({ name, language, original, origin, charset, convert }: EditorFile): string =>
  String(
    new URLSearchParams({
      name,
      language,
      ...(isCarried(original) && { original: originalField(original) }),
      ...(origin !== undefined && { origin }),
      ...(charset && { charset }),
      ...(convert && { convert: "on" }),
    }),
  );

export function formOfContent({ files, onTop, ...options }: EditorContent): FormData {
  const form = new FormData();
  for (const [field, value] of Object.entries(options)) {
    if (typeof value === "string" || value === true)
      form.append(field, value === true ? "on" : value);
  }
  if (onTop) form.append("onTop", String(onTop.revision));
  for (const [id, side] of Object.entries(onTop?.keep ?? {})) form.append(KEEP_FIELD + id, side);
  for (const file of files) {
    form.append("labels", labelsField(file));
    if ("text" in file) form.append("text", file.text);
    else if ("blob" in file) form.append("file", file.blob, "attached");
    else form.append("copy", copyField(file));
  }
  return form;
}
