"use client";

import { type ReactNode, useEffect } from "react";
import { ServedZone } from "@/components/ui/time";
import { localZone } from "@/lib/text/time-zone";
import { rememberZone } from "@/lib/web/auth/zone-cookie";

type Props = { served: string | undefined; children: ReactNode };

export function ZoneKeeper({ served, children }: Props): ReactNode {
  useEffect(() => rememberZone(localZone()), []);
  return <ServedZone value={served}>{children}</ServedZone>;
}
