import { metrics } from "@/lib/platform/metrics";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { platform } from "@/lib/platform/platform";
import { memoryWindow } from "./memory-window";
import { redisWindow } from "./redis-window";
import { type RuleName, RULES } from "./rules";
import type { Window } from "./window";

export type Limited = { refused: "limited"; limit: string; retryAfterSeconds: number };

/** One unit of a rule's allowance for one subject. */
export type Charge = [rule: RuleName, subject: string];

/** The subject of a rule that counts the whole site. */
export const EVERYONE = "everyone";

const UNLIMITED: Window = {
  take: async () => true,
  giveBack: async () => {},
  hasRoom: async () => true,
};

function windowOf(rule: RuleName): Window {
  return oncePerProcess(`limit.${rule}`, () => {
    const { settings, sharedLimits } = platform();
    if (settings.RATE_LIMITS === "off") return UNLIMITED;
    const size = { limit: settings[RULES[rule].setting], seconds: RULES[rule].windowSeconds };
    return sharedLimits ? redisWindow(rule, size, sharedLimits) : memoryWindow(size);
  });
}

// Prometheus sees no rise in a series that first appears above zero.
for (const { setting } of Object.values(RULES)) metrics.refusals.inc({ limit: setting }, 0);

function limited(rule: RuleName): Limited {
  const { setting, counts, windowSeconds } = RULES[rule];
  metrics.refusals.inc({ limit: setting });
  return {
    refused: "limited",
    limit: `${platform().settings[setting].toLocaleString("en")} ${counts}`,
    // Room returns no later than the start of the next bucket.
    retryAfterSeconds: Math.ceil(windowSeconds - ((Date.now() / 1000) % windowSeconds)),
  };
}

/** Takes all the charges, or none. */
export async function spend(...charges: Charge[]): Promise<Limited | undefined> {
  for (const [taken, [rule, subject]] of charges.entries()) {
    if (await windowOf(rule).take(subject)) continue;
    await refund(...charges.slice(0, taken));
    return limited(rule);
  }
  return undefined;
}

export async function refund(...charges: Charge[]): Promise<void> {
  await Promise.all(charges.map(([rule, subject]) => windowOf(rule).giveBack(subject)));
}

/** Whether the allowance is already used up. Asking uses none of it. */
export async function exhausted([rule, subject]: Charge): Promise<Limited | undefined> {
  return (await windowOf(rule).hasRoom(subject)) ? undefined : limited(rule);
}
