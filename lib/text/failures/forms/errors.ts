import { at } from "./place";

export const TRACEBACK = /^Traceback \(most recent call last\)/;
export const EXCEPTION =
  /^(Caused by: |Uncaught )?([\w$]+(\.|::))*\w*(Error|Exception)( \[\w+\])?:( |$)/;

/** An exception, or a line that calls itself an error. Passing tests print these too. */
export const ERROR = [
  TRACEBACK,
  EXCEPTION,
  /^(Caused by: )?([\w$]+\.){2,}\w*(Error|Exception)$/,
  /^\S+:\d+:in [`'].*\([\w:]+\)$/,
  /^([\w./-]+: ){0,2}(error|ERROR|Error|fatal|FATAL|Fatal error)(:| [a-z]+:| response| from server)|^(##\[error\]|::error|❌)/,
  /^(\S+ +){0,4}[[(]?(ERROR|FATAL|CRITICAL|SEVERE|PANIC)[\])]?:?\s|^\[(error|crit|emerg)\] /,
  /\b(level|severity)(=|": ?)"?(error|ERROR|50\b)|^E\d{4} \d\d:/,
  /: (command not found|not found|No such file or directory|Permission denied|unbound variable)$|is not recognized as (an internal|the name)/,
  /^(Error in \S.* :|Error : |│ Error: |curl: \(\d+\) |wget: (server returned|unable)|! \[(remote )?rejected\]|CONFLICT \()/,
  /^Failing due to -Werror|\bundefined (method|local variable)|^Can't locate \S+ in @INC/,
  /^\d+:\d+ +(error|✖) +\S|^In \S+ line \d+:$|^(Would reformat|would reformat|Diff in) /,
  /^(Warning, treated as error|ERROR: Coverage|Jest: .*coverage threshold|FAIL Required test coverage)/,
];

/** A linter's or a compiler's complaint about a place. */
export const COMPLAINT = [
  at(String.raw`PLACE(:\d+)?\)?: +(?!in |In |required from)\S`),
  at(String.raw`PLACE(:\d+)? (MD\d+|lint/|[A-Z]{1,3}\d{3} )`),
];

/** Trouble that a line opens with, or puts in capitals, as tools of all kinds write a verdict. */
export const ALARM = [
  /(?<![\w./=-])(ERRORS?|FAIL(ED|URES?)?|FATAL)(?![\w/=-]|\.\w|: 0\b)/,
  /^([\w./-]+: ){0,2}([Cc]annot|[Cc]an't|[Cc]ould not|[Cc]ouldn't|[Uu]nable to|[Ff]ailed to|[Uu]nrecognized|[Uu]nknown (option|command)) /,
  // A linter's rule, such as Ruff's `F401`.
  /^[A-Z]{1,4}\d{3,4} (\[\*\] )?[A-Z`]/,
];

/** Words that tell of trouble, if a command is known to have failed. */
export const HINT = [
  /(?<![\w./-]|\b(0|no|No) )(errors?|fail(s|ed|ures?|ing)?|fatal|exception|cannot|can't|could not|couldn't|unable to|not found|does not (exist|match)|invalid|missing|denied|refused|timed out|abort(ed|ing)|violation|exceeded|mismatch)(?![\w/-]|\.\w|[:=] ?0\b)/i,
  /^diff (--git|-\w+) /,
];

/** Source that a compiler quotes, and the frames of a trace. They go with an error, and are not one. */
export const QUOTED = [/^(>? ?\d+ *\| |at \S+ ?\(|File ".*", line \d)/];
