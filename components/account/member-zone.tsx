import { cookies } from "next/headers";
import type { PropsWithChildren, ReactNode } from "react";
import { ServedZone } from "@/components/ui/time/time";
import { knownZone } from "@/lib/text/time-zone";
import { ZONE_COOKIE } from "@/lib/web/auth/zone-cookie";

/** What this browser called its zone on its last page. It may be any text. */
export const toldZone = async (): Promise<string | undefined> =>
  (await cookies()).get(ZONE_COOKIE)?.value;

/** Has the times inside arrive in the member's zone. Only for a page that no cache may keep. */
export async function MemberZone({ children }: PropsWithChildren): Promise<ReactNode> {
  return <ServedZone value={knownZone(await toldZone())}>{children}</ServedZone>;
}
