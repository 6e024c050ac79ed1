import { z } from "zod";
import { anyoneCanJoin } from "@/lib/accounts/sign-up";
import { withoutTypedSecret } from "@/lib/encryption/typed-secret";
import { type Charge, spend } from "@/lib/limits/limits";
import { siteOf } from "@/lib/limits/network";
import { addressHashOf, restrictionsOn } from "@/lib/limits/restrictions";
import type { Actor } from "@/lib/pastes/actor";
import { isAboveBans } from "@/lib/pastes/allowance";
import { isSiteClosed } from "@/lib/pastes/closed-site";
import { nounFor } from "@/lib/pastes/key";
import { lookUp, lookUpAsAuthor, NOT_FOUND } from "@/lib/pastes/look-up";
import {
  type CreateRefusal,
  invalid,
  type ReadRefusal,
  type RemoveRefusal,
} from "@/lib/pastes/refusal";
import { mayKnow } from "@/lib/pastes/rights";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { sealSecret, WITH_SECRET } from "./given-secret";
import { type Held, withPasteLocked } from "./hiding";
import { LONGEST_MESSAGE } from "./lengths";
import { tellOperator } from "./notices";
import { isShared, SHARED } from "./shared";

const REPORTS_THAT_HIDE = 3;
/** Of one paste from one member, or from the guests of one network. */
const MOST_REPORTS = 10;
const REMIND_AFTER_MS = 24 * 60 * 60 * 1000;
const HEAD_OF_THE_QUEUE = new Date(0);

/** PostgreSQL stores no NUL, a terminal may one day show this, and the audit log must hold no secret. */
const message = z
  .string()
  .max(LONGEST_MESSAGE, `must have at most ${LONGEST_MESSAGE} characters`)
  .transform((text) =>
    withoutTypedSecret(text)
      .toWellFormed()
      .replace(/[^\P{Cc}\n]/gu, " ")
      .trim(),
  );

export const reportFields = z.strictObject({
  reason: z.enum(["spam", "malware", "personal_data", "credentials", "other"]),
  details: message.nullish(),
  encryption_key: z
    .string()
    .trim()
    .max(LONGEST_MESSAGE, `must have at most ${LONGEST_MESSAGE} characters`)
    .nullish()
    .describe("An encrypted paste's key, or its whole link. It lets the moderators read the paste"),
});

export const appealFields = z.strictObject({
  message: message.refine(Boolean, "must not be empty"),
});

type Report = z.output<typeof reportFields>;

type AlreadyReported = { refused: "already_reported"; most: number };

const senderOf = ({ member, network }: Actor): string => member?.id ?? siteOf(network);

/**
 * Hashed with the key, so that one person's reports cannot be linked. Where nobody can report as a
 * guest or from a new account, colleagues at one address each count.
 */
export function reporterHashOf(key: string, actor: Actor): string {
  const isOnePerson = isSiteClosed() && !anyoneCanJoin();
  return addressHashOf(`${isOnePerson ? senderOf(actor) : siteOf(actor.network)} ${key}`);
}

/** What a network's first report of a paste sets going. */
async function raiseAlarm(
  { paste, transaction, cleared, hide, openCase }: Held,
  { reason }: Report,
): Promise<void> {
  const { key: pasteKey, revision } = paste;
  const reports = await transaction.report.count({ where: { pasteKey, repeat: 0 } });
  await openCase(reports === 1 ? { remindAt: new Date(Date.now() + REMIND_AFTER_MS) } : {});
  await transaction.revision.updateMany({
    where: { pasteKey, number: revision },
    data: { scanDueAt: HEAD_OF_THE_QUEUE },
  });
  await transaction.scanTask.updateMany({
    where: { pasteKey },
    data: { dueAt: HEAD_OF_THE_QUEUE },
  });
  await tellOperator(transaction, {
    event: "report.received",
    paste_id: pasteKey,
    text: `A ${nounFor(pasteKey)} was reported: ${reason}.`,
  });
  if (reports >= REPORTS_THAT_HIDE && !cleared)
    await hide("reports", "Several readers reported it.");
}

/** The paste's first report holds the secret for all, so that even a repeated report can add it. */
async function keepSecret(
  { paste, transaction, record }: Held,
  sealedSecret: Buffer<ArrayBuffer>,
  by: string,
): Promise<void> {
  const where = { pasteKey: paste.key };
  if (await transaction.report.count({ where: { ...where, ...WITH_SECRET } })) return;
  const { id } = await transaction.report.findFirstOrThrow({ where, orderBy: { id: "asc" } });
  await transaction.report.updateMany({ where: { ...where, id }, data: { sealedSecret } });
  await record(by, "give key");
}

/** A report opens a case, and a case lets a moderator read, so a moderator's report is signed. */
const signatureOf = ({ member }: Actor): string =>
  member?.plan === "admin" ? member.email : "reader";

async function fileReport(
  held: Held,
  report: Report,
  actor: Actor,
): Promise<AlreadyReported | undefined> {
  const { paste, transaction, record } = held;
  const pasteKey = paste.key;
  const first = { reporterHash: reporterHashOf(pasteKey, actor), repeat: 0 };
  // A member's further reports are their own, so that they use up no colleague's.
  const further = { reporterHash: addressHashOf(`${senderOf(actor)} ${pasteKey}`) };
  const { reason } = report;
  const details = report.details ?? "";
  const earlier = await transaction.report.findMany({ where: { pasteKey, OR: [first, further] } });
  if (earlier.some((each) => each.reason === reason && each.details === details)) return undefined;
  if (earlier.length >= MOST_REPORTS) return { refused: "already_reported", most: MOST_REPORTS };

  const repeat = Math.max(-1, ...earlier.map((each) => each.repeat)) + 1;
  const sender = repeat === 0 ? first : further;
  await transaction.report.create({ data: { pasteKey, ...sender, repeat, reason, details } });
  await record(signatureOf(actor), repeat === 0 ? "report" : "report again", {
    reason,
    message: details || null,
  });
  if (repeat === 0 && paste.hiddenBy !== "moderator") await raiseAlarm(held, report);
  return undefined;
}

function chargesOf(actor: Actor): Charge[] {
  const own: Charge = ["reports", senderOf(actor)];
  return actor.member && anyoneCanJoin()
    ? [own, ["allMemberReports", siteOf(actor.network)]]
    : [own];
}

/** Anyone with the link may report, password or not. A network counts once for each paste. */
export async function reportPaste(
  key: string,
  report: Report,
  actor: Actor,
): Promise<ReadRefusal | CreateRefusal | AlreadyReported | undefined> {
  const row = await lookUp(key, actor, (found) => isShared(found) && mayKnow(actor, found));
  if ("refused" in row) return row;
  if (row.state === "burned") return { refused: "burned" };
  const sealed = report.encryption_key ? sealSecret(row, report.encryption_key) : undefined;
  if (sealed && "refused" in sealed) return sealed;
  const limited = await spend(...chargesOf(actor));
  if (limited) return limited;
  const { banned } = await restrictionsOn(actor.network);
  if (banned && !isAboveBans(actor.member)) return { refused: "banned" };

  const refusal = await withPasteLocked(key, async (held) => {
    const refused = await fileReport(held, report, actor);
    if (sealed && !refused) await keepSecret(held, sealed, signatureOf(actor));
    return refused;
  });
  nudge("scan");
  return refusal;
}

/** The author of a hidden paste asks for a person to look. The queue shows the latest appeal, and the log all. */
export async function appeal(
  key: string,
  text: string,
  actor: Actor,
  deleteToken = "",
): Promise<RemoveRefusal | CreateRefusal | undefined> {
  const row = await lookUpAsAuthor(key, actor, deleteToken);
  if ("refused" in row) return row;
  const notHidden = invalid(`This ${nounFor(key)} is not hidden.`);
  if (row.state !== "hidden") return notHidden;
  if (!isShared(row))
    return invalid(
      "Moderators never see a private paste or a team's. Make it unlisted to appeal; it stays hidden meanwhile.",
    );
  const limited = await spend(["appeals", senderOf(actor)]);
  if (limited) return limited;

  const filed = await withPasteLocked(key, async ({ paste, transaction, record, openCase }) => {
    if (paste.state !== "hidden") return false;
    if (await transaction.case.count({ where: { pasteKey: key, appeal: text } })) return true;
    await openCase({ appeal: text });
    await record("author", "appeal", { message: text });
    await tellOperator(transaction, {
      event: "appeal.received",
      paste_id: key,
      text: `The author of a hidden ${nounFor(key)} has appealed.`,
    });
    return true;
  });
  if (filed === undefined) return NOT_FOUND;
  return filed ? undefined : notHidden;
}

/** Tells the operator, once, of each report that nobody has looked at in a day. */
export function remindOfWaitingReports(): Promise<number> {
  return platform().db.$transaction(async (transaction) => {
    const waiting = await transaction.case.updateManyAndReturn({
      where: { remindAt: { lte: new Date() }, paste: SHARED },
      data: { remindAt: null },
      limit: 100,
    });
    for (const { pasteKey } of waiting) {
      await tellOperator(transaction, {
        event: "report.waiting",
        paste_id: pasteKey,
        text: "A report has waited a day for a moderator.",
      });
    }
    return waiting.length;
  });
}
