import { headers } from "next/headers";
import type { Holder } from "@/lib/accounts/passwords";
import { sessionTokenOf } from "@/lib/http/session-cookie";
import { requireMember } from "@/lib/web/auth/signed-in";

export async function requireHolder(): Promise<Holder> {
  const actor = await requireMember();
  return { ...actor, sessionToken: (await sessionTokenOf(await headers())) ?? "" };
}
