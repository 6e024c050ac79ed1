import { platform } from "@/lib/platform/platform";
import { applyLapse } from "./lapse";
import { isVouched } from "./vouching";
import type { AccountRefusal } from "./refusal";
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
  const { db } = platform();
  const found = await db.user.findUnique({ where: { email }, select: { id: true } });
  if (!found) return undefined;
  const { id } = found;

  return db.$transaction(async (tx) => {
    await lockUser(tx, id);
    const user = await tx.user.findUnique({
      where: { id, disabledAt: null },
      include: { providers: { where: identity } },
    });
    if (!user) return { refused: "forbidden" };
    // Another tab was quicker.
    if (user.providers.length > 0) return found;
    // With passwords on, the address's owner takes an account from a squatter by a reset.
    const yieldsToProof = !passwordsAreOn() && !isVouched(user);
    if (!yieldsToProof && (await hasWayIn(id, tx))) return { refused: "email_taken" };

    const lapsed = await applyLapse(tx, id);
    if (lapsed) return lapsed;

    if (isVouched(user)) await tx.accountLink.deleteMany({ where: { userId: id } });
    else await endWaysIn(tx, id);
    await tx.providerAccount.create({ data: { ...identity, userId: id } });
    await tx.user.update({
      where: { id },
      data: { invited: false, emailVerifiedAt: new Date() },
    });
    return found;
  });
}
