import { Failure } from "@/cli/client/failure";
import { timeoutSeconds } from "@/cli/client/exchange";
import { fieldsFor, type PasteOptions } from "@/cli/client/new-paste";
import { configuredServer } from "@/cli/client/servers";
import { MAX_COMMAND_LENGTH } from "@/lib/pastes/live/run";
import { LONGEST_TITLE, UNLIMITED } from "@/lib/pastes/options";
import type { Order } from "./live-api";
import type { Masking } from "./masking";

/** As a person would type it. The form `'\''` would hide where a password inside the word begins and ends. */
function quoted(word: string): string {
  if (/^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word)) return word;
  return word.includes("'") ? `"${word.replace(/["$`\\]/g, "\\$&")}"` : `'${word}'`;
}

const cut = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most - 1).replace(/\p{Surrogate}$/u, "")}…`;

/** Masked twice: quoting can hide a secret inside a word, and one word can make a secret of the next. */
const commandLine = (words: string[], masking: Masking): string =>
  masking.command(words.map((word) => quoted(masking.text(word))).join(" "));

/** Checks what can be checked without the site, and asks for the password. */
export async function orderFor(
  options: PasteOptions,
  masking: Masking,
  words?: string[],
): Promise<Order> {
  if (options.encrypt)
    throw new Failure("input", "A live paste cannot be encrypted, so nothing was sent.");
  if (options.burn || (options.views ?? UNLIMITED) !== UNLIMITED) {
    const flag = options.burn ? "--burn" : "--views";
    throw new Failure("input", `A live paste cannot have a limit on readings, so no ${flag}.`);
  }
  timeoutSeconds();
  const server = await configuredServer();
  const line = words && commandLine(words, masking);
  const { title, name } = options;
  const fields = {
    ...(await fieldsFor(options)),
    command: line && cut(line, MAX_COMMAND_LENGTH),
    title: title === undefined ? line && cut(line, LONGEST_TITLE) : masking.text(title),
  };
  return { server, fields, name: name && masking.text(name) };
}
