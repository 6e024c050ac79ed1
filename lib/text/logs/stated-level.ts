import { messageOf } from "@/lib/text/failures/message";
import { type Level, LEVEL_NAMES, levelOf } from "./level-names";
import { LEVEL_FIELDS } from "./record";

const LOWER = LEVEL_NAMES.join("|");
const UPPER = LOWER.toUpperCase();

/** What may stand before a level: a time, a thread, a host or a logger's name, but no sentence. */
const LABEL = [
  String.raw`\[[^\]]{0,60}\]:?`,
  String.raw`[a-zA-Z]{0,40}[^\s[a-zA-Z]\S{0,60}`,
  String.raw`[a-zA-Z]{1,40}(?: ?\[\d+\]:?|(?= +[-|] ))`,
  String.raw`(?:[A-Z][a-z]{2}(?= +[A-Z\d])|[AP]M|UTC)`,
].join("|");
const LABELS = String.raw`(?:[a-zA-Z]{1,40}\s+)??(?:(?:${LABEL})\s+){0,7}?`;

/** Each captures the level's name. */
const FORMS = [
  new RegExp(String.raw`^(?:##\[|::|npm )(${LOWER})\b`),
  // Not a setting, as in `debug: false`.
  new RegExp(
    String.raw`^(?:\[[^\]]{1,60}\] +){0,3}(${LOWER}|Warning)(?:\[\w+\])?:(?! \S*[,{(]$| (?:[Tt]rue|[Ff]alse|null|\d+)$)(?: |$)`,
  ),
  new RegExp(
    String.raw`^${LABELS}(?:[[(<|]|\[[^\]]{1,40}[ /]|\w+\.)?(${UPPER})(?:[\])>|:![]|\s|$)`,
  ),
  new RegExp(String.raw`^${LABELS}\[(?:\w+:)?(${LOWER}) *\]`, "i"),
  // Zap's console, logfmt, and Yarn.
  new RegExp(String.raw`^(?:\S+\t)?(${LOWER})\t`),
  /^(?:\w+=(?:"[^"]*"|[^\s"]*) ){0,4}(?:level|lvl|severity)="?(\w+)/,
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

const LEVEL_FIELD = new RegExp(String.raw`"(?:${LEVEL_FIELDS.join("|")})" ?: ?"?([\w+-]{1,20})`);

/** Docker's json-file wraps a line of the program's. */
const WRAPPED = /^\{"log":"(.*)/;

/** The same for a line of JSON, without the cost of parsing it. */
export function recordLevel(line: string): Level | undefined {
  const firstInner = line.indexOf("{", line.indexOf("{") + 1);
  const lastInner = line.lastIndexOf("}", line.length - 2);
  // Before any inner object, else after the last, else inside one, as in ECS.
  const places = firstInner < 0 ? [line] : [line.slice(0, firstInner), line.slice(lastInner), line];
  for (const place of places) {
    const name = LEVEL_FIELD.exec(place)?.[1];
    if (name) return levelOf(name);
  }
  const inner = WRAPPED.exec(line.slice(0, 300))?.[1]?.replaceAll('\\"', '"');
  if (!inner || WRAPPED.test(inner)) return undefined;
  return inner.startsWith("{") ? recordLevel(inner) : statedLevel(messageOf(inner));
}
