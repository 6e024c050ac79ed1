import { ENOUGH } from "@/lib/abuse/scanners/sighting";
import { ACCOUNT_LABEL, couldBePassword, PASSWORD_LABEL, type Login } from "./login";

const FIELD = new RegExp(
  String.raw`(?<![\w/])(?:(${ACCOUNT_LABEL})|${PASSWORD_LABEL})["']?[ \t]{0,12}(?:=>|[:=>])[ \t]{0,12}["']?([^\s"'<,;|]{1,160})`,
  "gi",
);

/** How far apart two fields of one record may stand. */
const RECORD_LENGTH = 400;

/** Logins whose fields are named: stealer logs, JSON, YAML and XML. */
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
