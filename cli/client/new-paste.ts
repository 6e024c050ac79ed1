// What every way of making a paste does before and after its request.
import { ALL_OPTIONS, mapOptions, type OptionName } from "@/lib/pastes/options";
import { rememberDeleteToken } from "./delete-tokens";
import { failureOf } from "./failure";
import { jsonLine, note, print } from "./output";
import type { Created } from "./pastes-api";
import { newPassword } from "./prompt";
import { noteLinkOrigin, type Server } from "./servers";

export type PasteOptions = Partial<Record<Exclude<OptionName, "signed">, string | true>> & {
  signed?: boolean;
  title?: string;
  language?: string;
  charset?: string;
  name?: string;
  encrypt?: true;
  json?: true;
  copy?: true;
  force?: true;
  redact?: true;
};

/** An upload's fields. It asks for the password, if there is to be one. */
export async function fieldsFor(
  options: PasteOptions,
): Promise<Record<string, string | undefined>> {
  const { language, charset } = options;
  const given = mapOptions(ALL_OPTIONS, "name", ({ name }) => options[name]?.toString());
  return { ...given, language, charset, password: options.password && (await newPassword()) };
}

/** The paste exists, so a read-only home must not cost its link. */
export const remember = (server: Server, created: Created): Promise<void> =>
  rememberDeleteToken(server, created)
    .then(() => noteLinkOrigin(server, created.url))
    .catch((error: unknown) => note(`The delete token was not saved: ${failureOf(error).message}`));

export async function handOver(created: Created, { json, copy }: PasteOptions): Promise<void> {
  await print(json ? jsonLine(created) : `${created.url}\n`);
  if (copy) await (await import("./copy")).copyLink(created.url);
}
