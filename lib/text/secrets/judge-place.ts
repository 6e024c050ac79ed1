import { isPlaceholder, isSecretValue, type Strength } from "./judge-value";
import { WORD_END } from "./read-value";
import { offsetOf } from "./span";

/** Where a value stands. `lead` comes before the name on its line, and `between` after it. */
type Place = {
  lead: string;
  name: string;
  strength: Strength;
  between: string;
  /** Prose and lists join words in this way too. */
  loose?: boolean;
};

export const LONGEST_LEAD = 80;
export const STARTS_LINE = /^\s*(?:[-+#>*;] *)?(?:(?:export|ENV|ARG|SetEnv) +)?$/;
const TAKES_A_SETTING = /(?:^|\s)(?:ENV|ARG|SetEnv|setx?) +$|\(\s*["']$/;

/** Whether it stands as a setting does, rather than as a word in prose or in minified code. */
function isSetting({ name, lead, between, loose }: Place): boolean {
  if (name.startsWith("-") || TAKES_A_SETTING.test(lead)) return true;
  if (loose) return false;
  if (STARTS_LINE.test(lead)) return true;
  if (between === "=") return /[\s"'?&;=]$/.test(lead) || /^[A-Z\d_]+$/.test(name);
  return /(?::(?:\*\*)?\s|(?<!=)>|\] =>|:-|CDATA\[|[Vv]alue[= ])\s*$/.test(between);
}

/** Only in a file of variables can plain words be told from a message about a password. */
const isPassphrase = ({ name, between }: Place, value: string): boolean =>
  between === "=" &&
  /^[A-Z\d_]*PASS(?:WORD|PHRASE)$/.test(name) &&
  /^[a-z\d -]{12,}$/.test(value) &&
  !isPlaceholder(value);

/** Code has few digits inside its words. */
const hasInnerDigits = (value: string): boolean => /\d[A-Za-z].*\d[A-Za-z]/.test(value);

/** The quote ended a string rather than began one, as in `"token=" + token + "&"`. */
function isBetweenStrings({ lead, between }: Place, quote: string, value: string): boolean {
  const isInString = lead.length === LONGEST_LEAD || (lead + between).split(quote).length % 2 === 0;
  return isInString && /^\s*[+.,%;)\]}]/.test(value) && !hasInnerDigits(value);
}

export function isQuotedSecret(place: Place, quote: string, value: string): boolean {
  const { name, strength, loose, between } = place;
  if (isBetweenStrings(place, quote, value)) return false;
  const mayBeAnyWord =
    loose && (between.includes(",") || /^pass$/i.test(name)) && !isSetting(place);
  return isSecretValue(value, mayBeAnyWord ? "hint" : strength) || isPassphrase(place, value);
}

/** A call, a member, an index or the rest of a statement. A password may start like one. */
const STARTS_AS_CODE =
  /^[!&*$@+(-]{0,2}[A-Za-z_$][\w$]*(?:[([,;)}|?<]|\.[A-Za-z_$]|&&|::|->|=[^=])|^[[{(/<=]/;
const ENDS_AS_CODE = /[,;([{]$|^[\w$.]+$|\(.*\)$|\[.*\]$/;
const SURELY_CODE = /^[\w$.:>-]*[([](?:["'`]|$)|^\$\{\w+:-/;

export function isBareSecret(place: Place, value: string): boolean {
  const word = value.slice(0, offsetOf(WORD_END, value));
  if (SURELY_CODE.test(word)) return false;
  const mayBeCode = STARTS_AS_CODE.test(word) && !hasInnerDigits(word);
  const unlessChosen = place.strength === "password" ? "key" : place.strength;
  if (!isSetting(place)) {
    const token = /^[\w+/.~=:-]{16,}/.exec(word)?.[0];
    return token !== undefined && !mayBeCode && isSecretValue(token, unlessChosen);
  }
  if (mayBeCode && ENDS_AS_CODE.test(word)) return false;
  const mayBeVariable = place.between.endsWith(" = ") && /^[a-z_]\w*$/.test(word);
  return (
    isSecretValue(word, mayBeVariable ? unlessChosen : place.strength) || isPassphrase(place, word)
  );
}
