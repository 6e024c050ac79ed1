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
    // A mail folds a long header.
    const rest = first.startsWith("From") ? /^ .+/.exec(startOf(lines, at + 1))?.[0] : undefined;
    return { line, subject: subject + (rest ?? "") };
  }
  return { line, subject: first };
}
