import { forgetWords } from "@/lib/abuse/audit";
import { forgetAddresses } from "@/lib/abuse/bans";
import { forgetDeletions } from "@/lib/abuse/deletions";
import { forgetGivenSecrets } from "@/lib/abuse/given-secret";
import { deliverNotices } from "@/lib/abuse/notices";
import { OUTSIDE_SCANNERS, scanOutside } from "@/lib/abuse/outside-scans";
import { remindOfWaitingReports } from "@/lib/abuse/reports";
import { scanRevisions } from "@/lib/abuse/scan-queue";
import { removeExpiredLogins } from "@/lib/accounts/device-login";
import { removeExpiredLinks } from "@/lib/accounts/links";
import { removeExpiredSessions } from "@/lib/accounts/sessions";
import { pruneVisits } from "@/lib/analytics/store";
import { dropNeedlessPurges, purgeCdnBatch } from "@/lib/pastes/cdn-queue";
import { purgesTwice, retryCleanup } from "@/lib/pastes/cleanup";
import { endAbandoned, joinChunks, scanGrown } from "@/lib/pastes/live/tend";
import { removeExpiredReceipts } from "@/lib/pastes/receipts";
import { removeExpired } from "@/lib/pastes/remove";
import { platform } from "@/lib/platform/platform";
import { indexPastes } from "@/lib/search/index-job";
import { withLease } from "./lease";

const BATCH_SIZE = 200;
/** For work that loads text, or waits on another host. */
const FEW = 32;
const TIME_BUDGET_MS = 20_000;

type Job = {
  /** A cron pattern, with seconds first. */
  schedule: string;
  /** Resolves to how many things it dealt with. Safe to run twice, and on two servers at once. */
  run(): Promise<number>;
};

/** Works through batches until one comes up short or time is up; the next run goes on from there. */
async function inBatches(
  batch: (size: number) => Promise<number>,
  size = BATCH_SIZE,
): Promise<number> {
  const deadline = Date.now() + TIME_BUDGET_MS;
  let total = 0;
  for (;;) {
    const count = await batch(size);
    total += count;
    if (count < size || Date.now() > deadline) return total;
  }
}

const prune = async (): Promise<number> =>
  (await inBatches(removeExpiredSessions)) +
  (await inBatches(removeExpiredLinks)) +
  (await inBatches(removeExpiredLogins)) +
  (await inBatches(removeExpiredReceipts)) +
  (await inBatches(forgetWords)) +
  (await inBatches(forgetGivenSecrets)) +
  (await inBatches(forgetDeletions)) +
  (await inBatches(forgetAddresses));

const notify = async (): Promise<number> =>
  (await remindOfWaitingReports()) + (await inBatches(deliverNotices, FEW));

const tendLive = async (): Promise<number> =>
  (await inBatches(scanGrown)) +
  (await inBatches(endAbandoned, FEW)) +
  (await inBatches(joinChunks, FEW));

const cleanUp = async (): Promise<number> =>
  (await inBatches(retryCleanup)) + (await dropNeedlessPurges());

/** The gateways come first, since the CDN fills again from them. */
async function purge(): Promise<number> {
  if (!purgesTwice()) return 0;
  const onGateways = await inBatches((size) => retryCleanup(size, ["cacheTag"]));
  const urls = platform().settings.CDN_PURGE_URL ?? [];
  const onCdn = await Promise.all(urls.map((url) => inBatches(() => purgeCdnBatch(url), 1)));
  return onCdn.reduce((sum, count) => sum + count, onGateways);
}

async function vacuum(): Promise<number> {
  await platform().vacuum();
  return 0;
}

export const JOBS = new Map<string, Job>([
  ["expire", { schedule: "0,30 * * * * *", run: () => inBatches(removeExpired) }],
  ["cleanup", { schedule: "15,45 * * * * *", run: cleanUp }],
  ["purge", { schedule: "*/2 * * * * *", run: purge }],
  [
    "prune",
    { schedule: "40 7 * * * *", run: async () => (await withLease("prune", 120, prune)) ?? 0 },
  ],
  ["scan", { schedule: "*/5 * * * * *", run: () => inBatches(scanRevisions, FEW) }],
  ...OUTSIDE_SCANNERS.map((scanner): [string, Job] => [
    scanner.job,
    { schedule: "*/5 * * * * *", run: () => inBatches((size) => scanOutside(scanner, size), FEW) },
  ]),
  ["live", { schedule: "2-59/5 * * * * *", run: tendLive }],
  ["index", { schedule: "*/5 * * * * *", run: () => inBatches(indexPastes, FEW) }],
  ["prune-visits", { schedule: "10 * * * * *", run: () => inBatches(pruneVisits) }],
  ["notify", { schedule: "*/10 * * * * *", run: notify }],
  ["vacuum", { schedule: "20 */10 * * * *", run: vacuum }],
]);

export async function runJob(name: string): Promise<number> {
  // Home runs them all, beside the database.
  if (platform().settings.FAR_REGION === "on") return 0;
  const handled = (await JOBS.get(name)?.run()) ?? 0;
  if (handled > 0) platform().log.debug({ job: name, handled }, "Ran a job");
  return handled;
}
