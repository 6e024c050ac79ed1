import type { Draft, DraftFile } from "@/lib/pastes/draft";
import type { CreateRefusal } from "@/lib/pastes/refusal";
import { draftFrom, textOptions } from "./options";

/** Forms send every line break as CRLF, whatever was typed. */
export function typedValue(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value.replace(/\r\n?/g, "\n") : "";
}

export async function readEditorDraft(form: FormData): Promise<Draft | CreateRefusal> {
  const text = typedValue(form, "text");
  const attached = form.getAll("file").filter((file) => typeof file !== "string");
  const files: DraftFile[] = [
    ...(text ? [{ content: text }] : []),
    ...(await Promise.all(
      attached
        // A file input that was left alone still sends one empty part.
        .filter(({ size }) => size > 0)
        .map(async (file) => ({
          name: file.name,
          content: new Uint8Array(await file.arrayBuffer()),
        })),
    )),
  ];
  const options = Object.keys(textOptions.shape)
    .map((name): [string, string] => [name, typedValue(form, name)])
    .filter(([, value]) => value);
  return draftFrom(files, Object.fromEntries(options), typedValue(form, "password") || undefined);
}
