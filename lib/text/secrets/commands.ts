import { isSecretValue, JUDGED_LENGTH } from "./judge-value";
import { closingOf, readValue, WORD_END } from "./read-value";
import type { Candidate } from "./span";

/** Each ends where the password starts. */
const BEFORE_PASSWORD = new RegExp(
  [
    /\b(?:mysql|mariadb)\w{0,8} (?:.{0,200}? )?-p(?=\S)/,
    /\b(?:sshpass|login|mongo\w{0,8}) (?:.{0,200}? )?-p ?/,
    /\b(?:sqlcmd|bcp) (?:.{0,200}? )?-P ?/,
    /\bredis-cli (?:.{0,200}? )?-a /,
    /\bcurl (?:[^]{0,300}?\s)?(?:-u|--user)[ =](["']?)[\w.@+-]{0,80}:/,
    /\b(?:IDENTIFIED|identified) (?:\w{4} \w{1,40} )?(?:BY|by) (?=["'])/,
    /\b(?:requirepass|masterauth) /,
    /\bmachine \S{1,80}\s{1,20}login \S{1,80}\s{1,20}password /,
    /\bConvertTo-SecureString (?:-String )?/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** Passwords that well-known commands take under no telling name, as in `mysql -p…`. */
export function* passwordsInCommands(text: string): Generator<Candidate> {
  let readUpTo = 0;
  for (const { index, 0: before, 1: openQuote } of text.matchAll(BEFORE_PASSWORD)) {
    if (index < readUpTo) continue;
    const from = index + before.length;
    const bareEnd = openQuote ? closingOf(openQuote) : WORD_END;
    const beginning = text.slice(from, from + JUDGED_LENGTH);
    const { start, end } = readValue(beginning, bareEnd);
    if (!isSecretValue(beginning.slice(start, end), "password")) continue;
    readUpTo = from + readValue(text.slice(from), bareEnd).end;
    yield { kind: "Password in a command", start: from + start, end: readUpTo };
  }
}
