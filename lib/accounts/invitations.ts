import { platform } from "@/lib/platform/platform";
import { LINK_HOURS, makeAccountLink } from "./links";
import { canSendMail, sendMail } from "./mail";
import type { Member, Plan } from "./member";
import type { AccountRefusal } from "./refusal";
import type { RosterEntry } from "./roster";
import { createUser } from "./users";
import { passwordsAreOn } from "./ways-in";

// The links that an admin gives to someone who has no way in.

async function mailInvitation({ id, email }: Member, origin: string): Promise<boolean> {
  const link = origin + (await makeAccountLink("invitation", { userId: id, mailed: true }));
  const days = LINK_HOURS.invitation / 24;
  try {
    await sendMail({
      to: email,
      subject: `You are invited to ${platform().settings.SITE_NAME}`,
      text: passwordsAreOn()
        ? `You are invited to a paste site. Choose your password here:\n\n${link}\n\nThe link works once, within ${days} days.\n`
        : `You are invited to a paste site. Within ${days} days, sign in here as ${email}:\n\n${link}\n`,
    });
    return true;
  } catch (error) {
    platform().log.error({ error }, "An invitation could not be mailed");
    return false;
  }
}

/** Makes an account without a password. `link` is for the admin to pass on, unless it went by mail. */
export async function invite(
  invitee: { email: string; plan?: Plan },
  origin: string,
): Promise<(Member & { link: string | null }) | AccountRefusal> {
  const member = await createUser({ ...invitee, invited: true });
  if ("refused" in member) return member;
  if (canSendMail() && (await mailInvitation(member, origin))) return { ...member, link: null };
  return { ...member, link: origin + (await makeAccountLink("invitation", { userId: member.id })) };
}

export async function makeResetLink(
  { id, disabledAt }: RosterEntry,
  origin: string,
): Promise<{ link: string } | AccountRefusal> {
  if (disabledAt)
    return { refused: "invalid", detail: "That member is disabled. Enable them first." };
  return { link: origin + (await makeAccountLink("reset", { userId: id })) };
}
