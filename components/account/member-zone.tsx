import { cookies } from "next/headers";
import type { PropsWithChildren, ReactNode } from "react";
import { knownZone } from "@/lib/text/time-zone";
import { ZONE_COOKIE } from "@/lib/web/auth/zone-cookie";
import { ZoneKeeper } from "./zone-keeper";

/** The zone that this browser was in at its last visit to a member's page. */
export const memberZone = async (): Promise<string | undefined> =>
  knownZone((await cookies()).get(ZONE_COOKIE)?.value);

/** Has the times inside arrive in the member's zone. Only for a page that no cache may keep. */
export async function MemberZone({ children }: PropsWithChildren): Promise<ReactNode> {
  return <ZoneKeeper served={await memberZone()}>{children}</ZoneKeeper>;
}
