import { call, inParallel, newMember } from "../client.js";
import { sampleText } from "../sample-text.js";
import { BROWSER, pick, visitor } from "../visitors.js";
import { createOn, protocolOf } from "./protocols.js";

const PASTES = 1000;

/** In the order of the table. A target is a share of bare Node's rate, on the embedded parts. */
export const KINDS = [
  { kind: "Raw, cached", target: 0.8, rate: 500 },
  { kind: "Page, cached", target: 0.7, rate: 50 },
  { kind: "Redirect, cached", target: 0.7, rate: 500 },
  { kind: "Raw, uncached", target: 0.12, rate: 200 },
  { kind: "Page, uncached", target: 0.02, rate: 50 },
  { kind: "Create", target: 0.045, rate: 100 },
];

export const requestsFor = (paths, headers) =>
  Array.from({ length: PASTES }, (_, n) => ({
    path: pick(paths, n),
    headers: { ...visitor(n), ...headers },
  }));

async function newShortPath(origin) {
  const link = { token: await newMember(origin), json: { url: "https://example.com/" } };
  return `/s/${JSON.parse((await call(`${origin}/api/v1/links`, link)).text).link_id}`;
}

/** Fills a site, and lists what to measure on it. */
export async function scenariosOn(site) {
  const { origin, isOffcut } = site;
  const protocol = await protocolOf(origin);
  const made = [];
  await inParallel(PASTES, 8, async (n) => {
    made[n] = await createOn(origin, protocol, sampleText(n));
  });
  const [raws, pages] = [made.map(({ raw }) => raw), made.map(({ page }) => page)];
  const creates = made.map((_, n) => {
    const { headers, ...create } = protocol.create(sampleText(n));
    return { ...create, method: "POST", headers: { ...visitor(n), ...headers } };
  });

  const scenarios = {
    "Raw, cached": { requests: requestsFor([raws[0]]), cache: "HIT" },
    "Page, cached": { requests: requestsFor([pages[0]], BROWSER), cache: "HIT" },
    "Raw, uncached": { requests: requestsFor(raws), cache: "MISS" },
    "Page, uncached": { requests: requestsFor(pages, BROWSER), cache: "MISS" },
    Create: { requests: creates },
    ...(isOffcut && {
      "Redirect, cached": { requests: requestsFor([await newShortPath(origin)]), cache: "HIT" },
    }),
  };
  return KINDS.filter(({ kind }) => kind in scenarios).map((kind) => ({
    ...kind,
    ...scenarios[kind.kind],
    site,
  }));
}
