import { platform } from "@/lib/platform/platform";

export const VOUCHING_FIELDS = { emailVerifiedAt: true, vouchedByAdmin: true } as const;

export type Vouching = { emailVerifiedAt: Date | null; vouchedByAdmin: boolean };

/** Whether mail, a provider or an admin says that the address is theirs. If not, they only typed it. */
export const isVouched = ({ emailVerifiedAt, vouchedByAdmin }: Vouching): boolean =>
  emailVerifiedAt !== null || vouchedByAdmin;

export async function isAddressVouched(userId: string): Promise<boolean> {
  const where = { id: userId };
  const user = await platform().db.user.findUnique({ where, select: VOUCHING_FIELDS });
  return user !== null && isVouched(user);
}
