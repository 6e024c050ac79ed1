import { STARTS_LINE } from "./judge-place";
import { closingOf, WORD_END } from "./read-value";

/** One way to get from the end of a name to the start of its value. */
export type Join = {
  pattern: RegExp;
  /** Where a value without quotes ends. `lead` is what stands before the name on its line. */
  bareEnd: (lead: string, join: string) => RegExp;
  /** Prose and lists have this form too. */
  loose?: true;
};

const { raw } = String;

/** What closes a name: quotes, brackets, Markdown's stars, a terminal's colours, a prompt's default. */
const CLOSE = raw`(?:\\{0,3}["'\x60]|&quot;|[\])*]|\x1b\[[\d;]{0,12}m| ?\[[\w*]{0,24}\]){0,4}`;
const BLANK = raw`[ \t]{0,80}`;
const SPACE = raw`\s{0,120}`;
const QUOTE_NEXT = raw`(?=[bru@]{0,2}\\{0,3}["'\x60])`;
const TYPE = raw`(?:(?:: ?[\w&'<>[\]?| ]{1,24}?| string)(?= ?= ?${QUOTE_NEXT}))?`;
const SIGN = raw`(?:[:?|]{0,2}=>?|:-(?=\S)|:(?!:)|<-| ->)`;
const DECORATION = raw`(?:\*\*(?= )|\x1b\[[\d;]{0,12}m)?`;
/** Fields between a name and its value, as long as they belong to the same entry. */
const SAME_ENTRY = raw`(?:[,\s]|<\/|[:=]${BLANK}[{\r\n])(?:(?!name|key|\n *- )[^}]){0,160}?`;
export const VALUE_FIELD = raw`(?:\b(?:Parameter)?value|\bdefault(?:Value)?)${CLOSE}${BLANK}[:=]>?${BLANK}(?:\r?\n {1,80}(?![\w-]{1,80}:))?`;

const TAG_END = /\s{0,80}(?:<\/|\]\]>)/;
const PARAMETER_END = /[\s"'<>]|&(?:amp;)?[\w.%[\]-]{1,40}=/;
const PROPERTY_END = /[^!-\uFFFF]|;(?=[\s"']|$|[A-Za-z][A-Za-z ]{1,30}=)/;
/** The line's end, or a comment or another field on it. */
const SETTING_END = /[ \t]{0,80}(?:[\r\n]|$)|[ \t]{1,80}(?:[#;(|\\-]|\/\/|[\w.-]{1,40}(?:=|: ))/;
const FIELD_END =
  /[^!-\uFFFF]|\\n|<\/\w{1,40}>|(?:\\?["'`][,;)}\]]{0,4}|,)(?=\s|$)|\\?",\\?"|[&;,][a-z_]{4,40}=/;

function fieldEnd(lead: string, join: string): RegExp {
  const quote = /\\*["'`]$/.exec(lead)?.[0];
  // As in `-e "NAME=value"`.
  if (quote && !join.includes(quote)) return closingOf(quote);
  if (/\S[?&]$|&amp;$/.test(lead)) return PARAMETER_END;
  if (/\S;$/.test(lead)) return PROPERTY_END;
  // As in `https://x-access-token:value@host`.
  if (lead.endsWith("://")) return /[\s@]/;
  if (join.endsWith(":-")) return /\}(?!\w)|[\r\n]/;
  if (!STARTS_LINE.test(lead)) return FIELD_END;
  return join === "=" ? WORD_END : SETTING_END;
}

const join = (source: string, bareEnd: Join["bareEnd"], loose?: true): Join => ({
  pattern: new RegExp(`${CLOSE}(?:${source})`, "iy"),
  bareEnd,
  loose,
});

const entryEnd = (_lead: string, between: string): RegExp =>
  /\n\s*value: $/.test(between) ? SETTING_END : FIELD_END;

export const JOINS: Join[] = [
  // NAME=value, "name": "value", name: Type = value
  join(raw`${TYPE}${BLANK}${SIGN}${DECORATION}${BLANK}`, fieldEnd),
  // The same, with the value in brackets or on the next line
  join(raw`${BLANK}[:=]${SPACE}(?:[(\\]${SPACE})?${QUOTE_NEXT}`, fieldEnd),
  join(
    raw`(?::|(?<=(?:^|\n)(?: {0,80}- -)?[\w -]{1,40}))${BLANK}\r?\n\s{0,80}(?:- )?(?![\w-]{1,80}[:=][^=])`,
    () => WORD_END,
    true,
  ),
  // define("NAME", "value"), setPassword("value"), env.NAME || "value"
  join(raw`(?<=["']),${SPACE}@?${QUOTE_NEXT}`, fieldEnd, true),
  join(raw`\(${QUOTE_NEXT}`, fieldEnd),
  join(raw`${BLANK}(?:\|\||\?[?:]|or)${SPACE}${QUOTE_NEXT}`, fieldEnd),
  // name: NAME, then value: value
  join(raw`${SAME_ENTRY}(?:${VALUE_FIELD}|--(?:value|body|secret-string)[ =])`, entryEnd),
  // <name>value</name>, <key>NAME</key><string>value</string>
  join(
    raw`(?:(?: [\w:]{1,30}="[^"<>]{0,60}"){0,4}>(?<=<[^<>]{1,400}>)(?:${SPACE}<value>)?|<\/\w{1,20}>${SPACE}<(?:value|string)>)${SPACE}(?:<!\[CDATA\[|(?=[^<\s][^<]*<\/))`,
    () => TAG_END,
  ),
  // A row of a table
  join(raw`${BLANK}[|│]${BLANK}`, () => /\s|[|│](?=\s|$)/, true),
  join(",", () => /[\s,]/, true),
  // --name value, ENV NAME value, "the key is value"
  join(
    raw`[ \t]{1,80}(?:is:? )?`,
    (lead) => (/^ENV +$/.test(lead) ? SETTING_END : FIELD_END),
    true,
  ),
];
