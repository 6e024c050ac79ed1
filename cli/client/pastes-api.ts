import { isKey, resourceOf } from "@/lib/pastes/key";
import { keyInLink } from "@/lib/pastes/key-in-link";
import { rawPath } from "@/lib/pastes/paths";
import type { Picture } from "@/lib/text/picture-type";
import type { InputFile } from "./input";
import { multipart } from "./multipart";
import {
  type Call,
  fieldsOf,
  jsonOf,
  type Page,
  type Reading,
  request,
  requestPage,
} from "./request";
import { requestOnce } from "./request-once";
import { requestToRead } from "./request-to-read";
import { type Server, webUrl } from "./servers";
import type { Target } from "./target";

export type Created = {
  paste_id: string;
  url: string;
  raw_url: string;
  expires_at: string | null;
  delete_token: string;
};

type FileDetails = {
  name: string | null;
  language: string | null;
  /** An older server does not say. */
  image?: Picture | null;
};
export type RevealedFile = FileDetails & {
  charset: string;
  content: string;
  content_base64?: string;
};
export type RevisedFile = FileDetails &
  ({ content: string } | { content_base64: string; charset?: string });

export type Paste<File = FileDetails> = {
  url: string;
  title: string | null;
  visibility: string;
  /** An older server does not say. */
  team?: string | null;
  hidden: boolean;
  burn_after_reading: boolean;
  /** An older server does not say. */
  views_left?: number | null;
  password_protected: boolean;
  /** An older server does not say. */
  encrypted?: boolean;
  edited_at?: string | null;
  /** An older server does not say. */
  live?: boolean;
  revision: number;
  created_at: string;
  expires_at: string | null;
  size: number;
  files: File[];
  /** Told to the paste's author alone. */
  appealed?: boolean;
  /** Told to its owner and its team alone, and not by an older server. */
  tags?: string[];
  pinned?: boolean;
  /** Only in a list. */
  first_line?: string | null;
  match?: { file: number; line: number; excerpt: string } | null;
};

export type Settings = Partial<Pick<Paste, "title" | "visibility" | "team" | "tags" | "pinned">> & {
  ttl_seconds?: number | null;
  add_tags?: string[];
  remove_tags?: string[];
};

export const PASTES = "/api/v1/pastes";

export const bytesOf = ({ content = "", content_base64 }: Partial<RevealedFile>): Buffer =>
  content_base64 === undefined ? Buffer.from(content) : Buffer.from(content_base64, "base64");

function isPaste(value: unknown): value is Paste {
  const { url, revision, files } = fieldsOf(value);
  return webUrl(url) !== undefined && typeof revision === "number" && Array.isArray(files);
}

export const readPaste: Reading<Paste> = (answer) => [jsonOf(answer)].find(isPaste);

const readRevealed: Reading<Paste<RevealedFile>> = (answer) => {
  const paste = readPaste(answer);
  const hasText = paste?.files.every((file) => typeof fieldsOf(file).content === "string");
  return hasText ? (paste as Paste<RevealedFile>) : undefined;
};

export const readCreated: Reading<Created> = ({ text, headers }) => {
  const url = webUrl(text);
  const key = url && keyInLink(url.pathname);
  const token = headers["x-delete-token"];
  if (!url || !key || !isKey(key) || typeof token !== "string") return undefined;
  return {
    paste_id: key,
    url: url.href,
    raw_url: url.origin + rawPath(key),
    // Null for "never", which is no date.
    expires_at: new Date(String(headers["x-expires-at"])).toJSON(),
    delete_token: token,
  };
};

/** Only those who may read and edit it freely get its tags. An older server has none, but tells of appeals. */
export const isOwn = (paste?: Paste): boolean =>
  (paste?.team ? paste.tags : paste?.appealed) !== undefined;

/** As an upload, which keeps the bytes exactly. */
export const createPaste = (
  server: Server,
  options: Record<string, string | undefined>,
  files: InputFile[],
): Promise<Created> =>
  requestOnce(server, { method: "POST", path: "/", ...multipart(options, files) }, readCreated);

/** Never burns. */
export const inspectPaste = ({ server, key }: Target, password?: string): Promise<Paste> =>
  requestToRead(server, { method: "GET", path: `${PASTES}/${key}`, password }, readPaste);

export const revealPaste = (
  { server, key }: Target,
  password?: string,
  headers?: Call["headers"],
): Promise<Paste<RevealedFile>> =>
  requestToRead(
    server,
    { method: "POST", path: `${PASTES}/${key}/reveal`, password, headers },
    readRevealed,
  );

export const revisePaste = (
  { server, key }: Target,
  json: { files: RevisedFile[]; base_revision: number } | Settings,
  headers?: Call["headers"],
): Promise<Paste> =>
  requestOnce(server, { method: "PATCH", path: `${PASTES}/${key}`, json, headers }, readPaste);

/** Deletes a short link too. */
export const deletePaste = ({ server, key }: Pick<Target, "server" | "key">): Promise<true> =>
  request(server, { method: "DELETE", path: `/api/v1${resourceOf(key)}` }, ({ status }) =>
    status === 204 ? true : undefined,
  );

export const listPastes = (server: Server, query: Record<string, string>): Promise<Page<Paste>> =>
  requestPage(server, PASTES, query, isPaste);
