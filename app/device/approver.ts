import { requireHolder } from "@/app/account/holder";
import type { Approver } from "@/lib/accounts/device-login";
import { budgetOf } from "@/lib/pastes/actor";

export async function requireApprover(): Promise<Approver & { email: string }> {
  const holder = await requireHolder();
  const { member, sessionToken, network } = holder;
  const { id: userId, email } = member;
  return { userId, email, sessionToken, network, budget: budgetOf(holder) };
}
