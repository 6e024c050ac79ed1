import { removeExpiredLinks } from "@/lib/accounts/links";
import { removeExpiredSessions } from "@/lib/accounts/sessions";
import { retryCleanup } from "@/lib/pastes/cleanup";
import { removeExpired } from "@/lib/pastes/remove";
import { platform } from "@/lib/platform/platform";

const BATCH_SIZE = 200;
const TIME_BUDGET_MS = 20_000;

type Job = {
  /** A cron pattern, with seconds first. */
  schedule: string;
  /** Resolves to how many things it dealt with. Safe to run twice, and on two servers at once. */
  run(): Promise<number>;
};

/** Works through batches until one comes up short or time is up; the next run goes on from there. */
async function inBatches(batch: (size: number) => Promise<number>): Promise<number> {
  const deadline = Date.now() + TIME_BUDGET_MS;
  let total = 0;
  for (;;) {
    const count = await batch(BATCH_SIZE);
    total += count;
    if (count < BATCH_SIZE || Date.now() > deadline) return total;
  }
}

const pruneAccounts = async (): Promise<number> =>
  (await inBatches(removeExpiredSessions)) + (await inBatches(removeExpiredLinks));

async function vacuum(): Promise<number> {
  await platform().vacuum();
  return 0;
}

export const JOBS = new Map<string, Job>([
  ["expire", { schedule: "0,30 * * * * *", run: () => inBatches(removeExpired) }],
  ["cleanup", { schedule: "15,45 * * * * *", run: () => inBatches(retryCleanup) }],
  ["prune", { schedule: "40 7 * * * *", run: pruneAccounts }],
  ["vacuum", { schedule: "20 */10 * * * *", run: vacuum }],
]);
