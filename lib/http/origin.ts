import { platform } from "@/lib/platform/platform";
import type { HeaderSource } from "./client";

/** The site's public origin. The gateway has already dropped forwarding headers from strangers. */
export function originOf(headers: HeaderSource): string {
  const first = (name: string): string | undefined => headers.get(name)?.split(",")[0]?.trim();
  const protocol = first("x-forwarded-proto") === "https" ? "https" : "http";
  return (
    platform().settings.APP_URL ?? `${protocol}://${first("x-forwarded-host") ?? first("host")}`
  );
}
