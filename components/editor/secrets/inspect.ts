import { findSecretsInAll, type FoundSecret } from "@/lib/text/secrets/find-secrets";
import { type Redactable, redactableBytes, redactableText } from "@/lib/text/secrets/redact";
import { seenText } from "@/lib/text/secrets/views";
import type { EditorFile } from "@/lib/web/editor/editor-content";
import type { Checked, Found, Place } from "./suspicions";

const MOST_PLACES_SHOWN = 20;
const CONTEXT_LENGTH = 32;

type Body = Redactable<string | Blob>;

async function redactableBlob(blob: Blob): Promise<Redactable<Blob>> {
  const { text, without } = redactableBytes(new Uint8Array(await blob.arrayBuffer()));
  return { text, without: (secrets) => new Blob([without(secrets)]) };
}

/** A file that the server copies is not here to be read, and a picture has no text. */
const bodyOf = async (file: EditorFile): Promise<Body> =>
  "blob" in file && !file.image
    ? redactableBlob(file.blob)
    : redactableText("text" in file ? file.text : "");

function placesIn(body: Body, secrets: FoundSecret[], where: (line: number) => string): Place[] {
  const linesOf = (start: number, end: number): string[] =>
    seenText(body.text.slice(start, end)).split(/[\r\n]/);
  return secrets.slice(0, MOST_PLACES_SHOWN).map(({ kind, line, start, end }, index) => {
    const from = Math.max(start - CONTEXT_LENGTH, secrets[index - 1]?.end ?? 0);
    const to = Math.min(end + CONTEXT_LENGTH, secrets[index + 1]?.start ?? Infinity);
    const [before = "", after = ""] = [linesOf(from, start).at(-1), linesOf(end, to)[0]];
    return { kind, where: where(line), before, after };
  });
}

/** Looks at the title, and at each file's name and text. */
export async function inspect(content: Checked): Promise<Found> {
  const title = redactableText(content.title);
  const parts = await Promise.all(
    content.files.map(async (file) => ({
      file,
      name: redactableText(file.name),
      body: await bodyOf(file),
    })),
  );
  const all = [title, ...parts.flatMap(({ name, body }) => [name, body])];
  const found = findSecretsInAll(all.map(({ text }) => text));
  const places: Place[] = [];

  function redact<Value extends string | Blob>(
    part: Redactable<Value>,
    where: (line: number) => string,
  ): Value {
    const secrets = found[all.indexOf(part)] ?? [];
    places.push(...placesIn(part, secrets, where));
    return part.without(secrets);
  }

  const redacted = {
    title: redact(title, () => "the title"),
    files: parts.map((part, index): EditorFile => {
      const name = redact(part.name, () => `the name of file ${index + 1}`);
      const body = redact(part.body, (line) => `${name || `file ${index + 1}`}, line ${line}`);
      if (typeof body !== "string") return { ...part.file, name, blob: body };
      return "text" in part.file ? { ...part.file, name, text: body } : { ...part.file, name };
    }),
  };
  return { count: found.flat().length, places: places.slice(0, MOST_PLACES_SHOWN), redacted };
}
