import { platformSlot } from "@/lib/platform/platform";

/** Next calls this once, before the first request. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === "nodejs") {
    (await import("@/lib/http/next-compression")).letNextCompress();
    const hasGateway = platformSlot.current !== undefined;
    if (!hasGateway) {
      await (await import("@/lib/platform/start")).startHosted();
      await (await import("@/lib/accounts/announce-first-admin")).announceFirstAdmin();
    }
    (await import("@/lib/pastes/closed-site")).warnIfAnyoneCanJoin();
    (await import("@/lib/pastes/pictures")).warnIfAnyoneMayAttach();
    (await import("@/lib/monitoring/history")).keepHistory();
  }
}

/** Next's own report is switched off, because it may quote a path. */
export function onRequestError(error: unknown): void {
  platformSlot.current?.log.error({ error }, "A page failed");
}
