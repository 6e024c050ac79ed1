import { pagePath, rawPath } from "@/lib/pastes/paths";
import type { EncodedText } from "@/lib/text/decode";
import { Failure } from "./failure";
import { note, print } from "./output";
import { charsetOf } from "./request";
import { requestToRead } from "./request-to-read";
import type { Target } from "./target";
import { terminalText } from "./terminal-text";

/** Each flag is the parameter of the same name, which the server checks. */
export type ExcerptFlags = Partial<Record<"lines" | "tail" | "grep" | "context", string>> & {
  errors?: true;
};

type Asked = { flags: ExcerptFlags; fileName?: string | null; charset?: string; password?: string };

/** The server cuts the excerpt, so only that is downloaded. */
export async function fetchExcerpt({ server, key }: Target, asked: Asked): Promise<EncodedText> {
  const { flags, fileName, charset, password } = asked;
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ ...flags, charset }))
    if (value !== undefined) query.set(name, value === true ? "" : value);
  const path = fileName || flags.errors ? rawPath(key, fileName) : pagePath(key);
  const answer = await requestToRead(
    server,
    {
      method: "GET",
      path: `${path}?${query}`,
      headers: { accept: "text/plain" },
      password,
    },
    (sent) => (sent.headers["content-type"]?.startsWith("text/plain") ? sent : undefined),
  );
  // An older server ignores the query. It sends the whole text, without this header.
  if (!answer.headers["x-excerpt"])
    throw new Failure("server", `${server.origin} is too old to give a part of a paste.`);
  return { bytes: answer.bytes, charset: charsetOf(answer) ?? "utf-8" };
}

export async function printExcerpt(excerpt: EncodedText, flags: ExcerptFlags): Promise<void> {
  const { bytes } = excerpt;
  if (!process.stdout.isTTY) return print(bytes);
  if (bytes.length === 0) return note(flags.errors ? "No failure was found." : "No such lines.");
  const { textOf } = await import("@/lib/text/decode");
  await print(terminalText(textOf(excerpt)));
}
