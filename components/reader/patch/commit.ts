import { type Commit, type Lines, startOf } from "./patch";

/** How a commit starts in each program's output, and the line that has its subject. */
const FORMS = [
  { start: /^commit [\da-f]{7,64}\b/, subject: /^ {4}(\S.*)/ },
  { start: /^From [\da-f]{40,64} /, subject: /^Subject: (.+)/ },
  { start: /^changeset: +\d+:/, subject: /^summary: +(.+)/ },
  { start: /^# HG changeset patch/, subject: /^([^#].*)/ },
  { start: /^r\d+ \| .* \| \d+ lines?$/, subject: /^(?!r\d+ \| |Changed paths)(\S.*)/ },
];
const ON_ONE_LINE = /^[\da-f]{7,64} (.+)/;
const BELOW_ONE_LINE = /^diff --|^ \S.* \| /;
const MOST_HEADERS = 20;

const ENCODED_WORD = /=\?utf-8\?q\?([^?\s]*)\?=(?:\s+(?==\?))?/gi;

/** Git folds a long subject, and encodes one that is not ASCII as RFC 2047 has it. */
function mailSubject(lines: Lines, line: number, start: string): string {
  let subject = start;
  for (let at = line + 1; at <= line + MOST_HEADERS && startOf(lines, at).startsWith(" "); at++)
    subject += startOf(lines, at);
  try {
    return subject.replace(ENCODED_WORD, (_, word: string) =>
      decodeURIComponent(word.replaceAll("_", " ").replaceAll("%", "%25").replaceAll("=", "%")),
    );
  } catch {
    return subject;
  }
}

/** The commit that starts on this line, if one does. */
export function commitAt(lines: Lines, line: number): Commit | undefined {
  const first = startOf(lines, line);
  const form = FORMS.find(({ start }) => start.test(first));
  if (!form) {
    const subject = ON_ONE_LINE.exec(first)?.[1];
    return subject && BELOW_ONE_LINE.test(startOf(lines, line + 1)) ? { line, subject } : undefined;
  }
  for (let at = line + 1; at <= line + MOST_HEADERS; at++) {
    const subject = form.subject.exec(startOf(lines, at))?.[1];
    if (!subject) continue;
    return { line, subject: first.startsWith("From") ? mailSubject(lines, at, subject) : subject };
  }
  return { line, subject: first };
}
