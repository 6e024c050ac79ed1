import { platform } from "@/lib/platform/platform";
import { isVouched } from "./proven";
import type { AccountRefusal } from "./refusal";
import { joinRefusal } from "./sign-up";
import type { Identity } from "./users";
import { endWaysIn, hasWayIn, lockUser, passwordsAreOn } from "./ways-in";

/**
 * Connects an identity to the account whose address its provider has proven, if that takes the
 * account from nobody with as good a claim. Resolves to nothing if the address has no account.
 */
export async function claimAccount(
  email: string,
  identity: Identity,
): Promise<{ id: string } | AccountRefusal | undefined> {
  const { db, settings } = platform();
  const found = await db.user.findUnique({ where: { email }, select: { id: true } });
  if (!found) return undefined;
  const { id } = found;

  return db.$transaction(async (tx) => {
    await lockUser(tx, id);
    const user = await tx.user.findUnique({
      where: { id, disabledAt: null },
      include: {
        providers: { where: identity },
        links: { where: { expiresAt: { gt: new Date() } } },
      },
    });
    if (!user) return { refused: "forbidden" };
    // Another tab was quicker.
    if (user.providers.length > 0) return found;
    // With passwords on, the address's owner takes an account from a squatter by a reset.
    const yieldsToProof = !passwordsAreOn() && !isVouched(user);
    if (!yieldsToProof && (await hasWayIn(id, tx))) return { refused: "email_taken" };

    // Those who could have joined uninvited still can, but a lapsed invitation makes no admin.
    const hasLapsed = user.invited && !user.passwordHash && user.links.length === 0;
    if (hasLapsed && joinRefusal(email)) return { refused: "invitation_lapsed" };
    const plan = hasLapsed && user.plan === "admin" ? settings.DEFAULT_PLAN : user.plan;

    if (isVouched(user)) await tx.accountLink.deleteMany({ where: { userId: id } });
    else await endWaysIn(tx, id);
    await tx.providerAccount.create({ data: { ...identity, userId: id } });
    await tx.user.update({
      where: { id },
      data: { plan, invited: false, emailVerifiedAt: new Date() },
    });
    return found;
  });
}
