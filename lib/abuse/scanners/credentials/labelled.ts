import { ENOUGH } from "@/lib/abuse/scanners/sighting";
import { ACCOUNT_LABEL, PASSWORD_LABEL, type Login } from "./login";
import { couldBePassword } from "./value-kinds";

const FIELD = new RegExp(
  String.raw`(?<![\w/])(?:(${ACCOUNT_LABEL})(?<!\?\S{1,200})|${PASSWORD_LABEL})["']?[ \t]{0,12}(?:=>|[:=>])[ \t]{0,12}["']?((?:(?!&\w{1,30}=)[^\s"'<,;|]){1,160})`,
  "gi",
);

/** How far apart two fields of one record may stand. */
const RECORD_LENGTH = 400;

/** Logins whose fields are named: stealer logs, JSON, YAML and XML, but not a link's query. */
export function findLabelled(text: string): Login[] {
  const logins: Login[] = [];
  let last: { account: string; offset: number } | undefined;
  for (const { 1: isAccount, 2: value = "", index: offset } of text.matchAll(FIELD)) {
    if (isAccount) {
      last = { account: value, offset };
    } else if (last && offset - last.offset < RECORD_LENGTH && couldBePassword(value)) {
      if (logins.push({ account: last.account, password: value, offset }) === ENOUGH) break;
      last = undefined;
    }
  }
  return logins;
}
