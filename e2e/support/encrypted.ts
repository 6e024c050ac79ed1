// Encrypted pastes are made and read here with `age`, `zip` and `unzip`, and none of our own code.
import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "./expect";
import { bearer, type Paste, type Visitor } from "./visitor";

type Files = Record<string, string | Buffer>;

export type EncryptedPaste = Paste & { secret: string; path: string };

const PREFIX = "AGE-SECRET-KEY-";

function inNewFolder<T>(work: (folder: string, run: (script: string) => Buffer) => T): T {
  const cwd = mkdtempSync(join(tmpdir(), "offcut-age-"));
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  try {
    return work(cwd, (script) =>
      execFileSync("sh", ["-ec", script], { cwd, env, maxBuffer: Infinity }),
    );
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export function newSecret(): string {
  const made = execFileSync("age-keygen", { encoding: "utf8", stdio: "pipe" });
  return made.slice(made.indexOf(PREFIX) + PREFIX.length).trim();
}

export const proving = (secret: string) => ({ "x-key-proof": hash("sha256", secret) });

/** Labels go in as the file `.offcut.json`. */
export function ageFileOf(files: Files, secret: string): Buffer {
  return inNewFolder((folder, run) => {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    writeFileSync(join(folder, ".names"), Object.keys(files).join("\n"));
    writeFileSync(join(folder, ".key"), PREFIX + secret);
    return run("zip -q .paste.zip -@ < .names; age --encrypt -i .key .paste.zip");
  });
}

export function filesIn(ageFile: Buffer, secret: string): Record<string, Buffer> {
  return inNewFolder((folder, run) => {
    writeFileSync(join(folder, "paste.age"), ageFile);
    writeFileSync(join(folder, "key"), PREFIX + secret);
    run("age --decrypt -i key -o paste.zip paste.age; unzip -q paste.zip -d files");
    const read = (name: string) => [name, readFileSync(join(folder, "files", name))];
    return Object.fromEntries(readdirSync(join(folder, "files")).map(read));
  });
}

export const asFiles = (ageFile: Buffer) => [{ content_base64: ageFile.toString("base64") }];

export async function createEncrypted(
  visitor: Visitor,
  member: { token: string } | undefined,
  files: Files = { "note.txt": "the launch code" },
  fields: object = {},
): Promise<EncryptedPaste> {
  const secret = newSecret();
  const reply = await visitor.tryCreate(
    { files: asFiles(ageFileOf(files, secret)), ...fields },
    { ...(member && bearer(member.token)), ...proving(secret) },
  );
  expect(reply).toHaveStatus(201);
  const { paste_id: key, delete_token: deleteToken } = reply.json;
  return { key, deleteToken, secret, path: `/${key}#k=${secret}` };
}
