// A server's own timer reclaims a mass of expired pastes, while it serves uncached views.
import { printTable, whole } from "../figures.js";
import { startOffcut } from "../server.js";
import { sendSteadily } from "../steady.js";
import { IS_FILLER } from "./operations.js";
import { connected, settingsOf } from "./sites.js";

const VIEWS_A_SECOND = 520;
const WINDOW_SECONDS = 30;

export async function drain(host, name, { keys }, expired) {
  const server = await startOffcut(settingsOf(host, name));
  const view = (seconds) =>
    sendSteadily(server.origin, {
      rate: VIEWS_A_SECOND,
      seconds,
      requestOf: (n) => ({ path: `/raw/${keys[n % keys.length]}?${crypto.randomUUID()}` }),
    });
  const rowOf = (when, { total, medianMs, p99Ms, failed, hits }, removed) => [
    when,
    whole(removed / (total / VIEWS_A_SECOND)),
    medianMs.toFixed(1),
    p99Ms.toFixed(1),
    failed,
    hits,
  ];

  await connected(host, name, async (client) => {
    const countLeft = async () =>
      (await client.query(`SELECT count(*)::int FROM "Paste" WHERE "expiresAt" < now()`)).rows[0]
        .count;
    await view(5);
    const rows = [rowOf("Before", await view(WINDOW_SECONDS), 0)];

    // They lie all over the table, and expire in no order.
    await client.query(`
      UPDATE "Paste" SET "expiresAt" = now() - random() * interval '1 day' WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM "Paste" WHERE ${IS_FILLER} AND random() < 0.11 LIMIT ${expired}))`);
    const started = performance.now();
    const elapsed = () => whole((performance.now() - started) / 1000);
    for (let left = await countLeft(); left > 0;) {
      const [views, before] = [await view(WINDOW_SECONDS), left];
      left = await countLeft();
      rows.push(rowOf(`Up to ${elapsed()} s`, views, before - left));
      console.log(`${whole(left)} left after ${elapsed()} s; views' p99 ${whole(views.p99Ms)} ms`);
      if (left === before) throw new Error("Nothing was reclaimed");
    }
    printTable(["", "Reclaimed a second", "View, median ms", "p99", "Failed", "Cached"], rows);
  }).finally(() => server.stop());
}
