import type { Incoming } from "@/lib/http/message";
import { type Invalid, invalid } from "@/lib/pastes/refusal";

const NO_SUCH_OPTION = invalid(
  "No option makes the site encrypt a paste, since it would see the text. Nothing was stored. " +
    "Use `offcut --encrypt`, tick Encrypt in the editor, or send an age file with X-Key-Proof.",
);

/** Whoever sends an option such as `encrypt`, even where it would be ignored, expects no readable paste. */
export function askedToEncrypt({ url }: Incoming, fields: Iterable<string>): Invalid | undefined {
  const names = [...new URL(url).searchParams.keys(), ...fields];
  return names.some((name) => /encrypt/i.test(name)) ? NO_SUCH_OPTION : undefined;
}

/** The fields that a body was refused for. */
export const wrongFieldsIn = (read: object): string[] =>
  (read as Partial<Invalid>).errors?.map(({ path }) => path) ?? [];
