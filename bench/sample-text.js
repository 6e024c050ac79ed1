import { createHash } from "node:crypto";

export const PASTE_BYTES = 10 * 1024;

const ROUTES = ["/orders", "/cart/items", "/users/me", "/search", "/invoices", "/session"];
const EVENTS = [
  (id, n) => `INFO  request ${id} GET ${ROUTES[n % ROUTES.length]} 200 in ${n % 400} ms`,
  (id, n) => `INFO  request ${id} POST ${ROUTES[n % ROUTES.length]} 201, ${n} bytes`,
  (id, n) => `DEBUG pool lent connection ${n % 32} to ${id} after ${n % 17} ms`,
  (id, n) => `WARN  retrying job {"id":"${id}","attempt":${n % 5},"queue":"mail"}`,
  (id, n) =>
    `ERROR TypeError: order ${id} has no <total>\n` +
    `    at priceOf (/srv/shop/billing/price.js:${n % 300}:${n % 40})\n` +
    `    at async checkout (/srv/shop/cart/checkout.js:${n % 120}:11)`,
];

/** A service's log, the same for the same seed. Its random ids make it compress as real ones do. */
export function sampleText(seed) {
  let text = "";
  let time = Date.UTC(2025, 0, 1) + seed * 60_000;
  while (text.length < PASTE_BYTES) {
    const random = createHash("sha256").update(`${seed} ${text.length}`).digest();
    const event = EVENTS[random[0] % EVENTS.length];
    time += random[1];
    text += `${new Date(time).toISOString()} `;
    text += `${event(random.toString("hex", 4, 12), random.readUInt16BE(2))}\n`;
  }
  return text.slice(0, PASTE_BYTES);
}
