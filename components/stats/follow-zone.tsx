"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { localZone, UTC } from "@/lib/text/time-zone";
import { rememberZone } from "@/lib/web/auth/zone-cookie";

/** Only the server can count days anew, so it is asked again if it was told another zone. */
export function FollowZone({ told = UTC }: { told?: string }): null {
  const router = useRouter();
  useEffect(() => {
    if (localZone() === told) return;
    rememberZone();
    router.refresh();
  }, [told, router]);
  return null;
}
