// A server's own timer reclaims a mass of expired pastes, while it serves uncached views.
import { printTable, whole } from "../figures.js";
import { startServer } from "../server.js";
import { sendSteadily } from "../steady.js";
import { unseen } from "../visitors.js";
import { IS_FILLER } from "./operations.js";
import { connected, settingsOf } from "./sites.js";

/** The ordinary peak's 520, less the four in five that a cache answers. */
const VIEWS_A_SECOND = 104;
/** Two whole turns of the job, each with its rest. */
const WINDOW_SECONDS = 60;

async function withViews(settings, flags, keys, work) {
  const server = await startServer("dist/offcut.js", ["serve", ...flags], {
    ...settings,
    PORT: "0",
  });
  const requestOf = (n) => ({ path: unseen(`/raw/${keys[n % keys.length]}`) });
  const view = (seconds) =>
    sendSteadily(server.origin, { rate: VIEWS_A_SECOND, seconds, requestOf });
  try {
    await view(5);
    await work(() => view(WINDOW_SECONDS));
  } finally {
    await server.stop();
  }
}

export function drain(host, name, { keys }, expired) {
  return connected(host, name, async (client) => {
    const count = `SELECT count(*)::int FROM "Paste" WHERE "expiresAt" < now()`;
    const countLeft = async () => (await client.query(count)).rows[0].count;
    // They lie all over the table, and expire in no order.
    await client.query(`
      UPDATE "Paste" SET "expiresAt" = now() - random() * interval '1 day' WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM "Paste" WHERE ${IS_FILLER} AND coalesce("expiresAt" > now(), true)
          AND random() < 0.11 LIMIT ${expired - (await countLeft())}))`);

    const row = (when, left, { medianMs, p99Ms, failed, hits }) =>
      console.log(
        `| ${[when, whole(left), medianMs.toFixed(1), whole(p99Ms), failed, hits].join(" | ")} |`,
      );
    printTable(["Minute", "Expired pastes left", "View, median ms", "p99", "Failed", "Cached"], []);
    const settings = settingsOf(host, name);
    await withViews(settings, ["--no-jobs"], keys, async (view) =>
      row("Before", await countLeft(), await view()),
    );
    await withViews(settings, [], keys, async (view) => {
      for (let minute = 1, left = expired; left > 0; minute++) {
        const [views, before] = [await view(), left];
        left = await countLeft();
        row(minute, left, views);
        if (left === before) throw new Error("Nothing was reclaimed");
      }
    });
  });
}
