import { headers } from "next/headers";
import { sessionTokenOf } from "@/lib/http/auth/session-cookie";
import { requireMember } from "@/lib/http/auth/signed-in";
import type { MemberActor } from "@/lib/http/caller";

export type AccountHolder = MemberActor & { sessionToken: string };

export async function requireHolder(): Promise<AccountHolder> {
  const actor = await requireMember("/account");
  return { ...actor, sessionToken: (await sessionTokenOf(await headers())) ?? "" };
}
