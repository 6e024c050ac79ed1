// A site's worth of pastes and links, and the streams of requests that the loads are mixed from.
import { call, inParallel, newMember } from "../client.js";
import { sampleText } from "../sample-text.js";
import { sendSteadily } from "../steady.js";
import { BROWSER, pick, unseen, visitor } from "../visitors.js";

const PASSWORD = "correct horse";
const TEXTS = Array.from({ length: 500 }, (_, seed) => sampleText(seed));

async function fill(origin, token, { count, path, field, jsonOf, tokenOf = () => token }) {
  const ids = [];
  await inParallel(count, 16, async (n) => {
    const { text } = await call(origin + path, { token: tokenOf(n), json: jsonOf(n) });
    ids[n] = JSON.parse(text)[field];
  });
  return ids;
}

/** Each stream gives the nth request of its kind. A third of pastes are a member's, and so counted. */
export async function prepareTraffic(origin) {
  const token = await newMember(origin);
  const member = { authorization: `Bearer ${token}` };
  const pastes = (count, fields, tokenOf) =>
    fill(origin, token, {
      count,
      path: "/api/v1/pastes",
      field: "paste_id",
      jsonOf: (n) => ({ content: pick(TEXTS, n), ...fields }),
      tokenOf,
    });
  const open = await pastes(6000, {}, (n) => (n % 3 === 0 ? token : undefined));
  const own = await pastes(100, { visibility: "private" });
  const locked = await pastes(20, { password: PASSWORD });
  const links = await fill(origin, token, {
    count: 1000,
    path: "/api/v1/links",
    field: "link_id",
    jsonOf: (n) => ({ url: `https://example.com/${n}` }),
  });

  const get = (pathOf, headers) => (n) => ({
    path: pathOf(n),
    headers: { ...visitor(n), ...BROWSER, ...headers },
  });
  // A query that the cache has never seen stands for a paste that it has never seen.
  const cold = (prefix, keys) => (n) => unseen(prefix + pick(keys, n * 7));
  return {
    "Pages, cached": get((n) => `/${open[n % 50]}`),
    "Pages, cold": get(cold("/", open)),
    "Raw, cold": get(cold("/raw/", open)),
    "One page": get(() => `/${open[0]}`),
    "Private pages": get((n) => `/${pick(own, n)}`, member),
    "Password pages": get((n) => `/${pick(locked, n)}`, { "x-password": PASSWORD }),
    // A short link's query is ignored, but a password takes any request past the cache.
    "Redirects, cold": get((n) => `/s/${pick(links, n * 7)}`, { "x-password": PASSWORD }),
    Creates: (n) => ({
      method: "POST",
      path: "/api/v1/pastes",
      headers: { ...visitor(n), ...(n % 3 === 0 && member) },
      body: JSON.stringify({ content: pick(TEXTS, n), ttl_seconds: n % 4 === 0 ? 60 : 86_400 }),
    }),
  };
}

/** Sends the streams of `mix`, each at its rate, all at once. */
export const sendMix = (origin, traffic, mix, seconds) =>
  Promise.all(
    Object.entries(mix).map(async ([stream, rate]) => ({
      stream,
      rate,
      ...(await sendSteadily(origin, { rate, seconds, requestOf: traffic[stream] })),
    })),
  );

/** Requests a second. */
export const LOADS = {
  "Ordinary peak": {
    "Pages, cached": 416,
    "Pages, cold": 96,
    "Private pages": 5,
    "Password pages": 3,
    Creates: 10,
  },
  "Busy site": {
    "Raw, cold": 950,
    "Pages, cold": 50,
    "Pages, cached": 142,
    "Private pages": 5,
    "Password pages": 3,
    Creates: 120,
  },
  "Viral paste, without its files": { "One page": 5000 },
  "Short links": { "Redirects, cold": 1000 },
};
