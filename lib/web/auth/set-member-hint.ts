import { cookies } from "next/headers";
import { SESSION_SECONDS } from "@/lib/accounts/sessions";
import { MEMBER_HINT } from "./member-hint";

export async function setMemberHint(isMember: boolean): Promise<void> {
  const jar = await cookies();
  if (isMember) jar.set(MEMBER_HINT, "1", { maxAge: SESSION_SECONDS, sameSite: "lax" });
  else jar.delete(MEMBER_HINT);
}
