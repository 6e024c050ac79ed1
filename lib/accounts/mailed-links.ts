import { type Charge, refund, spend } from "@/lib/limits/limits";
import { platform } from "@/lib/platform/platform";
import { LINK_HOURS, makeAccountLink, resetEffects } from "./links";
import { canSendMail, checkMailServer, type Mail, sendMail } from "./mail";
import type { AccountRefusal } from "./refusal";
import { joinRefusal } from "./sign-up";
import { passwordsAreOn } from "./ways-in";

// The links that anyone can have mailed to an address, and that prove it.

type AfterAnswer = (work: () => Promise<void>) => void;

async function resetMail(userId: string): Promise<Omit<Mail, "to">> {
  const { APP_URL, SITE_NAME } = platform().settings;
  const path = await makeAccountLink("reset", { userId, mailed: true });
  return {
    subject: `Choose a new ${SITE_NAME} password`,
    text: [
      `Choose a new password with this link. It works once, within ${LINK_HOURS.reset * 60} minutes.`,
      `${APP_URL}${path}`,
      resetEffects(),
      "If you did not ask for it, ignore this message. Your password has not changed.",
    ].join("\n\n"),
  };
}

async function signUpMail(email: string): Promise<Omit<Mail, "to">> {
  const { APP_URL, SITE_NAME } = platform().settings;
  const path = await makeAccountLink("signUp", { email, mailed: true });
  return {
    subject: `Finish signing up for ${SITE_NAME}`,
    text: [
      `Choose your password with this link. It works once, within ${LINK_HOURS.signUp} hours.`,
      `${APP_URL}${path}`,
      "If you did not ask for it, ignore this message. No account has been made.",
    ].join("\n\n"),
  };
}

/** Someone who signs up a second time has forgotten their account, so they get a reset too. */
async function mailLink(kind: "reset" | "sign-up", email: string): Promise<void> {
  const user = await platform().db.user.findUnique({ where: { email } });
  if (user ? user.disabledAt : kind === "reset") return;
  const oneMail: Charge = ["accountResetMails", user?.id ?? email];
  if (await spend(oneMail, ["accountResetTries", user?.id ?? email])) return;
  try {
    await sendMail({ to: email, ...(await (user ? resetMail(user.id) : signUpMail(email))) });
  } catch (error) {
    await refund(oneMail);
    throw error;
  }
}

/**
 * Nothing that the asker can see, their own allowance included, depends on the account: the mail
 * server is checked for every address, and `afterAnswer` runs the look-up and the mailing.
 */
async function requestLink(
  kind: "reset" | "sign-up",
  email: string,
  charge: Charge,
  afterAnswer: AfterAnswer,
): Promise<AccountRefusal | undefined> {
  if (!passwordsAreOn()) return { refused: "passwords_off" };
  if (!canSendMail()) return { refused: "forbidden" };
  const logFailure = (error: unknown): void =>
    platform().log.error({ error }, `A ${kind} mail was not sent`);
  try {
    await checkMailServer();
  } catch (error) {
    logFailure(error);
    return { refused: "mail_unavailable" };
  }
  const limited = await spend(charge);
  if (!limited) afterAnswer(() => mailLink(kind, email).catch(logFailure));
  return limited;
}

export const requestReset = (
  email: string,
  network: string,
  afterAnswer: AfterAnswer,
): Promise<AccountRefusal | undefined> =>
  requestLink("reset", email, ["resetRequests", network, email], afterAnswer);

/** No account is made and no password is asked for, so that typing another's address gains nothing. */
export const requestSignUp = async (
  email: string,
  network: string,
  afterAnswer: AfterAnswer,
): Promise<AccountRefusal | undefined> =>
  joinRefusal(email) ?? requestLink("sign-up", email, ["signUpMails", network, email], afterAnswer);
