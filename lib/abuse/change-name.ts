import type { Member } from "@/lib/accounts/member";
import { asRead, holdsWebAddress, namesOf } from "@/lib/accounts/names";
import type { AccountRefusal } from "@/lib/accounts/refusal";
import { anyoneCanJoin } from "@/lib/accounts/sign-up";
import { spend } from "@/lib/limits/limits";
import { signerKeyOf } from "@/lib/pastes/cache-tag";
import { recordCleanup, runCleanup } from "@/lib/pastes/cleanup";
import { platform } from "@/lib/platform/platform";
import { isFoundIn } from "./blocked-entry";
import { currentBlocklist } from "./blocklist";
import { scanBuiltIn } from "./scanners/built-in";

/** A new name appears on pastes that have passed their scans, so it is checked by itself. */
async function objectionTo(name: string, { plan }: Member): Promise<string | undefined> {
  if (anyoneCanJoin() && plan !== "admin") {
    const { SITE_NAME } = platform().settings;
    if (isFoundIn(name, { kind: "word", value: SITE_NAME }))
      return `A name may not hold “${SITE_NAME}”, since readers would take it for the site's own.`;
    if (holdsWebAddress(name))
      return "A name may not hold a web address. If it has initials, put a space after each.";
  }
  const blocklist = await currentBlocklist();
  const { findings } = await scanBuiltIn({ title: name, files: [], blocklist });
  return findings.length > 0
    ? "That name holds something that this site does not allow."
    : undefined;
}

/** Sets or clears a member's name, which must be clean, and purges the pages that show it. */
export async function changeName(
  member: Member,
  name: string | null,
): Promise<AccountRefusal | undefined> {
  const { id } = member;
  if ((await namesOf(id))?.name === name) return undefined;
  // Taking a name away must always work.
  if (name) {
    // Each change is a scan, and a call to the CDN.
    const limited = await spend(["nameChanges", id]);
    if (limited) return limited;
    const detail = await objectionTo(asRead(name), member);
    if (detail) return { refused: "invalid", detail };
  }
  const cleanup = await platform().db.$transaction(async (transaction) => {
    await transaction.user.updateMany({ where: { id }, data: { name } });
    return recordCleanup(transaction, [signerKeyOf(id)]);
  });
  void runCleanup(cleanup);
  return undefined;
}
