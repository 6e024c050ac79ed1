import { sampleText } from "../sample-text.js";

const PASTES = 1000;
const CREATE_PATH = "/api/v1/pastes";
const JSON_BODY = { "Content-Type": "application/json" };
const BROWSER = { Accept: "text/html", "Accept-Encoding": "gzip, deflate, br, zstd" };

async function createPastes(origin, bodies) {
  const keys = [];
  for (const body of bodies) {
    const response = await fetch(origin + CREATE_PATH, {
      method: "POST",
      headers: JSON_BODY,
      body,
    });
    if (!response.ok) throw new Error(`Create gave ${response.status}: ${await response.text()}`);
    keys.push((await response.json()).paste_id);
  }
  return keys;
}

/** Fills the site and lists what to measure. A target is a share of the first scenario's rate. */
export async function prepareScenarios(bare, offcut) {
  const bodies = Array.from({ length: PASTES }, (_, seed) =>
    JSON.stringify({ content: sampleText(seed) }),
  );
  const keys = await createPastes(offcut.origin, bodies);
  const raws = keys.map((key) => ({ path: `/raw/${key}` }));
  const pages = keys.map((key) => ({ path: `/${key}` }));
  const creates = bodies.map((body) => ({ path: CREATE_PATH, body }));

  return [
    { name: "Bare Node", server: bare, requests: [{ path: "/" }] },
    { name: "Raw, cached", requests: [raws[0]], cache: "HIT", target: 0.5 },
    { name: "Raw, uncached", requests: raws, cache: "MISS", target: 0.015 },
    { name: "Page, cached", requests: [pages[0]], headers: BROWSER, cache: "HIT" },
    { name: "Page, uncached", requests: pages, headers: BROWSER, cache: "MISS" },
    { name: "Create", requests: creates, headers: JSON_BODY, target: 0.008 },
  ].map((scenario) => ({ server: offcut, ...scenario }));
}
