import { type Level, LEVEL_NAMES, levelOf } from "./level-names";
import { LEVEL_FIELDS } from "./record";

const LOWER = LEVEL_NAMES.join("|");
const UPPER = LOWER.toUpperCase();

/** A time, a thread, a host or a logger's name: anything in brackets, or with more than letters. */
const LABEL = String.raw`(?:\[[^\]]{0,60}\]:?|[^\s[a-zA-Z✓✔√]\S{0,60}|[a-zA-Z]+[^\sa-zA-Z]\S{0,60})\s+`;
const LABELS = String.raw`(?:[\w-]+\s+)??(?:${LABEL}){0,6}?`;

/** Each captures the level's name. */
const FORMS = [
  new RegExp(
    String.raw`^(?:##\[|::|npm |)(${LOWER})(?:\]|::| file=|:(?: |$)|\[\w+\]:|(?<=^npm \w+) )`,
    "i",
  ),
  new RegExp(
    String.raw`^(?:${LABELS})(?:[[(<|]|\[[^\]]{1,40}[ /]|\w+\.)?(${UPPER})(?:[\])>|:![]|\s|$)`,
  ),
  new RegExp(String.raw`^(?:${LABELS})\[(?:\w+:)?(${LOWER}) *\]`, "i"),
  /^(?:\w+=(?:"[^"]*"|\S*) ){0,4}(?:level|lvl|severity)="?(\w+)/,
  /^(warning|error|info|verbose) (?=\S+[@:>]|")/,
];

/** Google's glog, and Kubernetes. */
const INITIAL = /^([IWEF])\d{4} \d\d:/;
const INITIALS: Record<string, Level> = { I: ".", W: "W", E: "E", F: "E" };

const ANY_NAME = new RegExp(`\\b(?:${LOWER})\\b`, "i");

/** The level with which a line of text labels itself. */
export function statedLevel(message: string): Level | undefined {
  const initial = INITIAL.exec(message)?.[1];
  if (initial) return INITIALS[initial];
  if (!ANY_NAME.test(message)) return undefined;
  for (const form of FORMS) {
    const name = form.exec(message)?.[1];
    if (name) return levelOf(name);
  }
  return undefined;
}

const LEVEL_FIELD = new RegExp(
  String.raw`"(?:${LEVEL_FIELDS.join("|")})\\?": ?\\?"?([\w+-]{1,20})`,
);

/** The same for a line of JSON, without the cost of parsing it. */
export function recordLevel(line: string): Level | undefined {
  const name = LEVEL_FIELD.exec(line)?.[1];
  return name ? levelOf(name) : undefined;
}
