import { cookies } from "next/headers";
import { SESSION_SECONDS } from "@/lib/accounts/sessions";

/** Scripts can read this cookie, so a cached page knows whether to ask who is there. It grants nothing. */
export async function setMemberHint(isMember: boolean): Promise<void> {
  const jar = await cookies();
  if (isMember) jar.set("offcut.member", "1", { maxAge: SESSION_SECONDS, sameSite: "lax" });
  else jar.delete("offcut.member");
}
