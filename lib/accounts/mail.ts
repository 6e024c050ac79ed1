import type { Transporter } from "nodemailer";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { platform } from "@/lib/platform/platform";
import { withTimeout } from "@/lib/platform/with-timeout";

export type Mail = { to: string; subject: string; text: string };

export const canSendMail = (): boolean => platform().settings.SMTP_URL !== undefined;

const CHECK_WAIT_MS = 10_000;
/** However many ask, the mail server is troubled no more often than this. */
const CHECK_KEPT_MS = 2000;

async function mailServer(): Promise<Transporter> {
  const { createTransport } = await import("nodemailer");
  return createTransport(platform().settings.SMTP_URL);
}

type Check = { outcome?: Promise<unknown>; keptUntil: number };

const latest = oncePerProcess("mail-check", (): Check => ({ keptUntil: 0 }));

/** Throws unless the mail server answers and takes our credentials. It sends nothing. */
export async function checkMailServer(): Promise<void> {
  if (Date.now() > latest.keptUntil) {
    latest.keptUntil = Infinity;
    const verified = mailServer().then((server) => server.verify());
    latest.outcome = withTimeout(verified, CHECK_WAIT_MS).finally(() => {
      latest.keptUntil = Date.now() + CHECK_KEPT_MS;
    });
  }
  await latest.outcome;
}

/** Throws if the mail server refuses. A link in the text must start with `APP_URL`. */
export async function sendMail(mail: Mail): Promise<void> {
  const { APP_URL = "", MAIL_FROM, SITE_NAME } = platform().settings;
  const from = MAIL_FROM ?? { name: SITE_NAME, address: `offcut@${new URL(APP_URL).hostname}` };
  await (await mailServer()).sendMail({ from, ...mail });
}
