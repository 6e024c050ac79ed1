// What the editor holds, and how its form spells that. The browser runs this too.

export type FileBody =
  | { text: string }
  /** Attached: its bytes are sent as they are. */
  | { blob: Blob }
  /** A file of another paste, as `KEY/name`. The server fetches it, so it never travels. */
  | { copyOf: string; size: number };

export type EditorFile = {
  id: number;
  name: string;
  language: string;
  /** The language is the last paste's, and was not chosen for this file. */
  languageRemembered?: boolean;
} & FileBody;

export type EditorOptions = {
  title: string;
  ttl: string;
  visibility: string;
  burn: boolean;
  password: string;
  /** An edit takes the paste's password away. */
  unlock?: boolean;
};

export type EditorContent = EditorOptions & {
  files: EditorFile[];
  /** A member began it, so it must not become a guest's paste if their session ends. */
  asMember?: boolean;
  /** The expiry was chosen for a secret in this paste, so the next does not start with it. */
  ttlOnce?: boolean;
  /** What an edit started from. Only the server reads it. */
  editing?: string;
};

/** In place of a time to live, in an edit. */
export const SAME_EXPIRY = "same";

export const BLANK_FILE: EditorFile = { id: 0, name: "", language: "auto", text: "" };

export const BLANK_CONTENT: EditorContent = {
  title: "",
  ttl: "1y",
  visibility: "unlisted",
  burn: false,
  password: "",
  files: [BLANK_FILE],
};

/** Laying out more characters than this in a text box freezes a phone. */
export const LONGEST_IN_BOX = 128 * 1024;

/** So do more lines than this, however short. */
const MOST_LINES_IN_BOX = 3000;

/** How much of `LONGEST_IN_BOX` a text takes, by its characters or by its lines. */
export function roomTaken(text: string): number {
  const breaks = text.split(/\r\n?|\n/, MOST_LINES_IN_BOX + 2).length - 1;
  return Math.max(text.length, (breaks / MOST_LINES_IN_BOX) * LONGEST_IN_BOX);
}

/** A box that was left alone is no file. An empty file with a name is one. */
export const isBlank = (file: EditorFile): boolean => "text" in file && !file.text && !file.name;

export const isProtected = ({ burn, password, visibility }: EditorOptions): boolean =>
  burn || password !== "" || visibility === "private";

/** Forms send every line break as CRLF, whatever was typed. */
export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Each file is a `name` and a `language`, followed by a `text`, a `file` or a `copy`. */
export function contentOfForm(form: Iterable<[string, string | File]>): EditorContent {
  const content: EditorContent = { ...BLANK_CONTENT, files: [] };
  let labels: { name?: string; language?: string } = {};
  const add = (body: FileBody, name = ""): void => {
    content.files.push({ id: content.files.length, name, language: "auto", ...labels, ...body });
    labels = {};
  };
  for (const [field, value] of form) {
    if (typeof value !== "string") {
      // A file input that was left alone still sends one part, empty and nameless.
      if (field === "file" && (value.name || value.size)) add({ blob: value }, value.name);
    } else if (field === "text") add({ text: withLineFeeds(value) });
    else if (field === "copy") add({ copyOf: value.replace(/^\d+ /, ""), size: parseInt(value) });
    else if (field === "name" || field === "language") labels[field] = value;
    else if (field === "burn" || field === "unlock" || field === "asMember") content[field] = true;
    else if (field === "editing") content.editing = value;
    else if (field === "title" || field === "password") content[field] = value;
    else if (field === "ttl" || field === "visibility") content[field] = value;
  }
  return content;
}

export const copyField = (file: { copyOf: string; size: number }): string =>
  `${file.size} ${file.copyOf}`;

export function formOfContent({ files, ...options }: EditorContent): FormData {
  const form = new FormData();
  for (const [field, value] of Object.entries(options)) {
    if (value) form.append(field, value === true ? "on" : value);
  }
  for (const file of files) {
    form.append("name", file.name);
    form.append("language", file.language);
    if ("text" in file) form.append("text", file.text);
    else if ("blob" in file) form.append("file", file.blob, "attached");
    else form.append("copy", copyField(file));
  }
  return form;
}
