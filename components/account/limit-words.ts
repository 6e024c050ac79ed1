import { formatSize } from "@/components/ui/format";
import type { Member } from "@/lib/accounts/member";
import { RULES, type RuleName } from "@/lib/limits/rules";
import { dailyRuleOf, maxPasteBytes } from "@/lib/pastes/allowance";
import { platform } from "@/lib/platform/platform";

/** False where limits are off. */
export function rateInWords(name: RuleName): string | false {
  const { settings } = platform();
  const { setting, counts } = RULES[name];
  return settings.RATE_LIMITS === "on" && `${settings[setting]} ${counts}`;
}

/** What a member may do, to follow "can". It never names their plan, which is the admin's affair. */
export function allowanceInWords(member: Pick<Member, "plan">): string {
  const rate = rateInWords(dailyRuleOf(member));
  const size = formatSize(maxPasteBytes({ member }));
  return `paste up to ${size} at a time${rate ? `, and make ${rate}` : ""}`;
}
