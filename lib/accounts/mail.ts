import { platform } from "@/lib/platform/platform";

export type Mail = { to: string; subject: string; text: string };

export const canSendMail = (): boolean => platform().settings.SMTP_URL !== undefined;

/** Throws if the mail server refuses. A link in the text must start with `APP_URL`. */
export async function sendMail(mail: Mail): Promise<void> {
  const { SMTP_URL, APP_URL = "", MAIL_FROM } = platform().settings;
  const { createTransport } = await import("nodemailer");
  const from = MAIL_FROM ?? { name: "Offcut", address: `offcut@${new URL(APP_URL).hostname}` };
  await createTransport(SMTP_URL).sendMail({ from, ...mail });
}
