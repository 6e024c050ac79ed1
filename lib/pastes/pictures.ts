import type { Member } from "@/lib/accounts/member";
import { anyoneCanJoin } from "@/lib/accounts/sign-up";
import { platform } from "@/lib/platform/platform";
import type { DraftFile } from "./draft";
import type { LoadedFile } from "./sealed-text";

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

/**
 * One screenshot can pass the free plan's whole limit. So whoever may add no picture is not charged
 * for those that their edit keeps, or they could not take a secret out of the text beside them.
 */
export function bytesExcused(
  member: Member | undefined,
  kept: DraftFile[],
  current: Omit<LoadedFile, "objectId">[],
): number {
  if (!whyNoPictures(member)) return 0;
  const unclaimed = new Set(current.filter(({ image }) => image));
  return kept.reduce((sum, { content }) => {
    if (typeof content === "string") return sum;
    const held = [...unclaimed].find(({ bytes }) => bytes.equals(content));
    return held && unclaimed.delete(held) ? sum + held.size : sum;
  }, 0);
}

export function warnIfAnyoneMayAttach(): void {
  const { settings, log } = platform();
  if (settings.IMAGES !== "paid" || settings.DEFAULT_PLAN !== "paid" || !anyoneCanJoin()) return;
  log.warn(
    "With DEFAULT_PLAN=paid, anyone who signs up can attach images, which no scanner judges. Set IMAGES=off, or IMAGES=members if you mean that",
  );
}
