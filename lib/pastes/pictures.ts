import type { Member } from "@/lib/accounts/member";
import { platform } from "@/lib/platform/platform";

/** The words for whoever may not attach a picture, which no built-in scanner can judge. */
export function whyNoPictures(member: Pick<Member, "plan"> | null | undefined): string | undefined {
  const { IMAGES } = platform().settings;
  if (IMAGES === "off") return "This site takes only text, not images.";
  if (!member) {
    return IMAGES === "members"
      ? "Guests can paste only text. Sign in to attach images."
      : "Guests can paste only text. Images need an account on the paid plan.";
  }
  return IMAGES === "paid" && member.plan === "free"
    ? "Your plan takes only text. Images need the paid plan, which this site’s admins give out."
    : undefined;
}
