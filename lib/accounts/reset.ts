import { type Charge, refund, spend } from "@/lib/limits/limits";
import { platform } from "@/lib/platform/platform";
import { LINK_HOURS, makeAccountLink, RESET_EFFECTS } from "./links";
import { checkMailServer, sendMail } from "./mail";
import type { AccountRefusal } from "./refusal";

const logFailure = (error: unknown): void =>
  platform().log.error({ error }, "A reset mail was not sent");

async function mailResetLink(email: string): Promise<void> {
  const { db, settings } = platform();
  const user = await db.user.findUnique({ where: { email, disabledAt: null } });
  if (!user) return;
  const oneMail: Charge = ["accountResetMails", user.id];
  if (await spend(oneMail, ["accountResetTries", user.id])) return;
  try {
    const path = await makeAccountLink("reset", user.id, { mailed: true });
    await sendMail({
      to: email,
      subject: `Choose a new ${settings.SITE_NAME} password`,
      text: [
        `Choose a new password with this link. It works once, within ${LINK_HOURS.reset * 60} minutes.`,
        `${settings.APP_URL}${path}`,
        RESET_EFFECTS,
        "If you did not ask for it, ignore this message. Your password has not changed.",
      ].join("\n\n"),
    });
  } catch (error) {
    await refund(oneMail);
    throw error;
  }
}

/**
 * Nothing that the asker can see, their own allowance included, depends on the account: the mail
 * server is checked for every address, and `afterAnswer` runs the look-up and the mailing.
 */
export async function requestReset(
  email: string,
  network: string,
  afterAnswer: (work: () => Promise<void>) => void,
): Promise<AccountRefusal | undefined> {
  try {
    await checkMailServer();
  } catch (error) {
    logFailure(error);
    return { refused: "mail_unavailable" };
  }
  const limited = await spend(["resetRequests", network, email]);
  if (!limited) afterAnswer(() => mailResetLink(email).catch(logFailure));
  return limited;
}
