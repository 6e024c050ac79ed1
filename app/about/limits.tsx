import type { ReactNode } from "react";
import { allowanceInWords, rateInWords } from "@/components/account/limit-words";
import { formatDuration, formatSize } from "@/components/ui/format";
import { guestsMayPaste } from "@/lib/pastes/allowance";
import { platform } from "@/lib/platform/platform";
import { currentActor } from "@/lib/web/auth/signed-in";

function guestLimits(): (string | false)[] {
  if (!guestsMayPaste()) return ["Only members can paste"];
  const { GUEST_MAX_BYTES, GUEST_MAX_TTL_SECONDS: longest } = platform().settings;
  const rate = rateInWords("guestPastes");
  return [
    `A guest's paste holds up to ${formatSize(GUEST_MAX_BYTES)}`,
    longest !== undefined && `A guest's paste is kept for at most ${formatDuration(longest)}`,
    rate && `${rate}, for guests`,
  ];
}

export async function Limits(): Promise<ReactNode> {
  const { member } = await currentActor();
  const limits = [
    ...guestLimits(),
    member
      ? `You can ${allowanceInWords(member)}`
      : `A new member can ${allowanceInWords({ plan: platform().settings.DEFAULT_PLAN })}`,
    rateInWords("views"),
    rateInWords("reports"),
  ];
  return <ul>{limits.map((limit) => limit && <li key={limit}>{`${limit}.`}</li>)}</ul>;
}
