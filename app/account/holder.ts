import { headers } from "next/headers";
import type { MemberActor } from "@/lib/http/caller";
import { sessionTokenOf } from "@/lib/http/session-cookie";
import { requireMember } from "@/lib/http/signed-in";

export type AccountHolder = MemberActor & { sessionToken: string };

export async function requireHolder(): Promise<AccountHolder> {
  const actor = await requireMember("/account");
  return { ...actor, sessionToken: (await sessionTokenOf(await headers())) ?? "" };
}
