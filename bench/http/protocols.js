// How to make a paste on each kind of site, and where its text and its page then are.
import { request } from "undici";
import { sampleText } from "../sample-text.js";

const FORM = { "content-type": "application/x-www-form-urlencoded" };
const pathOf = (link) => new URL(link.trim(), "http://site").pathname;
const underRaw = (key) => ({ raw: `/raw/${key}`, page: `/${key}` });

const PROTOCOLS = {
  offcut: {
    create: (content) => ({
      path: "/api/v1/pastes",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ content }),
    }),
    paths: ({ text }) => underRaw(JSON.parse(text).paste_id),
  },
  hastebin: {
    create: (body) => ({ path: "/documents", headers: { "content-type": "text/plain" }, body }),
    paths: ({ text }) => underRaw(JSON.parse(text).key),
  },
  bepasty: {
    create: (text) => ({
      path: "/+upload",
      headers: FORM,
      body: String(new URLSearchParams({ text, contenttype: "text/plain", filename: "" })),
    }),
    paths: ({ location }) => ({ raw: `${pathOf(location)}/+inline`, page: pathOf(location) }),
  },
  "a body that is answered with a link": {
    create: (body) => ({ path: "/", headers: FORM, body }),
    paths: ({ text }) => ({ raw: pathOf(text), page: pathOf(text) }),
  },
};

export async function createOn(origin, protocol, text) {
  const { path, ...sent } = protocol.create(text);
  const { statusCode, headers, body } = await request(origin + path, { method: "POST", ...sent });
  const reply = { text: await body.text(), location: headers.location };
  if (statusCode >= 400) throw new Error(`A create gave ${statusCode}: ${reply.text}`);
  return protocol.paths(reply);
}

/** The first protocol by which a text goes in and comes back. */
export async function protocolOf(origin) {
  for (const protocol of Object.values(PROTOCOLS)) {
    const served = await createOn(origin, protocol, sampleText(0))
      .then(async ({ raw }) => (await request(origin + raw)).body.text())
      .catch(() => undefined);
    if (served === sampleText(0)) return protocol;
  }
  throw new Error(`${origin} speaks none of: ${Object.keys(PROTOCOLS).join(", ")}.`);
}
