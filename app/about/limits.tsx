import type { ReactNode } from "react";
import { formatDuration, formatSize } from "@/components/ui/format";
import { RULES } from "@/lib/limits/rules";
import { platform } from "@/lib/platform/platform";

export function Limits(): ReactNode {
  const { settings } = platform();
  const guests = settings.GUESTS === "on";
  const longest = settings.GUEST_MAX_TTL_SECONDS;
  const rate = (name: keyof typeof RULES, whose = ""): string | false =>
    settings.RATE_LIMITS === "on" &&
    `${settings[RULES[name].setting]} ${RULES[name].counts}${whose}.`;
  const limits = [
    guests
      ? `A guest's paste holds up to ${formatSize(settings.GUEST_MAX_BYTES)}.`
      : "Only members can paste.",
    guests && longest && `A guest's paste is kept for at most ${formatDuration(longest)}.`,
    `A member's paste holds up to ${formatSize(settings.FREE_MAX_BYTES)}, or ${formatSize(settings.PAID_MAX_BYTES)} on the paid plan.`,
    guests && rate("guestPastes", ", for guests"),
    rate("freePastes"),
    rate("paidPastes", " on the paid plan"),
    rate("views"),
    rate("reports"),
  ];
  return <ul>{limits.map((limit) => limit && <li key={limit}>{limit}</li>)}</ul>;
}
