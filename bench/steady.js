import { setTimeout as sleep } from "node:timers/promises";
import { Client, Pool } from "undici";
import { median, percentile } from "./figures.js";

const PAUSE_MS = 10;

/**
 * Sends `requestOf(n)` one at a time, with a pause after each answer.
 * @param {string} origin
 * @param {{ count: number, requestOf: (n: number) => object }} what
 * @returns {Promise<number>} The median time from sending to the end of the answer, in milliseconds.
 */
export async function sendAlone(origin, { count, requestOf }) {
  const client = new Client(origin);
  const times = [];
  for (let n = 0; n < count; n++) {
    const sentAt = performance.now();
    const { statusCode, body } = await client.request(requestOf(n));
    await body.dump({ limit: 2 ** 30 });
    if (statusCode >= 400) throw new Error(`${origin} answered ${statusCode}`);
    times.push(performance.now() - sentAt);
    await sleep(PAUSE_MS);
  }
  await client.close();
  return median(times);
}

/**
 * Sends `requestOf(n)` at a fixed rate, however slowly they are answered. Each is timed from the
 * moment it was due, so a stall counts against every request that it held up.
 */
export async function sendSteadily(origin, { rate, seconds, requestOf }) {
  const pool = new Pool(origin, { connections: 256 });
  const times = [];
  const counts = { failed: 0, hits: 0 };

  async function send(n, dueAt) {
    try {
      const { statusCode, headers, body } = await pool.request({ method: "GET", ...requestOf(n) });
      await body.dump({ limit: 2 ** 30 });
      if (statusCode >= 400) counts.failed++;
      if (headers["x-cache"] === "HIT") counts.hits++;
    } catch {
      counts.failed++;
    }
    times.push(performance.now() - dueAt);
  }

  const total = Math.round(rate * seconds);
  const started = performance.now();
  for (let n = 0; n < total; n++) {
    const dueAt = started + (n * 1000) / rate;
    while (dueAt > performance.now()) await sleep(dueAt - performance.now());
    void send(n, dueAt);
  }
  while (times.length < total) await sleep(10);
  await pool.close();
  return { ...counts, total, medianMs: median(times), p99Ms: percentile(times, 0.99) };
}
