import { PASTE_BYTES, sampleText } from "../sample-text.js";

export const LARGEST_BYTES = 10 * 1024 * 1024;

/** Every paste ends in this word, which no highlighter will split. */
export const LAST_WORD = "endofpaste";

export const sourcePart = (n) => `/** The price of order ${n}, with tax. */
export async function price${n}(order: Order, rate = 0.${n + 10}): Promise<number> {
  const items = await load(\`/orders/\${order.id}/items\`, { retries: ${n % 4} });
  if (items.length === 0) throw new Error("The order is empty.");
  return items.reduce((sum, item) => sum + item.price, 0) * (1 + rate);
}

`;

const jsonPart = (n) => JSON.stringify(sampleText(n).split("\n")).slice(1, -1) + ",";

/** Four steps in five are marked as sections. */
const stepPart = (n) =>
  n % 5 === 4 ? `${sampleText(n)}\n` : `##[group]Run step ${n}\n${sampleText(n)}\n##[endgroup]\n`;

const recordsPart = (n) =>
  [...sampleText(n).matchAll(/^(\S+Z) (\w+) +(.*)\n/gm)]
    .map(
      ([, time, level, msg]) => `${JSON.stringify({ time, level, msg, pid: n, host: "web-1" })}\n`,
    )
    .join("");

function fill(bytes, part, ending) {
  let text = "";
  for (let n = 0; text.length < bytes; n++) text += part(n);
  return text.slice(0, bytes - ending.length) + ending;
}

export const SAMPLE_SOURCE = fill(PASTE_BYTES, sourcePart, `\n${LAST_WORD}`);

export const logOf = (bytes, part = sampleText) => fill(bytes, part, `\n${LAST_WORD}`);

/** Uploads the pastes with their language on automatic, and gives each one's name and link. */
export const createPastes = (origin) =>
  upload(origin, {
    "10 KB of source": SAMPLE_SOURCE,
    "500 KB log": logOf(500 * 1024),
    "500 KB log in sections": logOf(500 * 1024, stepPart),
    "500 KB of JSON lines": logOf(500 * 1024, recordsPart),
    "10 MB log": logOf(LARGEST_BYTES),
    "1 MB single line": `[${fill(1024 * 1024 - 1, jsonPart, ` ${LAST_WORD}`)}`,
  });

/** @type {(origin: string, texts: Record<string, string>) => Promise<{ name: string, url: string }[]>} */
export async function upload(origin, texts) {
  const pastes = [];
  for (const [name, content] of Object.entries(texts)) {
    const response = await fetch(`${origin}/api/v1/pastes`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ content }),
    });
    if (!response.ok) throw new Error(`Create gave ${response.status}: ${await response.text()}`);
    pastes.push({ name, url: (await response.json()).url });
  }
  return pastes;
}
