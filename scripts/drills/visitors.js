import { randomBytes, randomInt, randomUUID } from "node:crypto";
import { clientOf } from "./client.js";
import { isProtected } from "./ledger.js";

const PASSWORD = "correct horse";

const FIELDS_BY_KIND = {
  unlisted: () => ({}),
  public: () => ({ visibility: "public" }),
  private: () => ({ visibility: "private" }),
  password: () => ({ password: PASSWORD }),
  burn: () => ({ burn_after_reading: true }),
  expiring: () => ({ ttl_seconds: randomInt(3, 20) }),
};

export const KINDS = Object.keys(FIELDS_BY_KIND);

export async function newMember(send, { ADMIN_TOKEN: token }) {
  const json = { email: `${randomUUID()}@example.com`, password: randomUUID(), plan: "paid" };
  const { status, body } = await send("POST", "/api/v1/admin/users", { token, json });
  if (status !== 201) throw new Error(`No member: ${status} ${body}`);
  const { user_id: id, api_token } = JSON.parse(body);
  return { id, token: api_token };
}

/** What people do on the site. Everything that they see goes into the ledger. */
export async function visitorsOf({ url, settings }, ledger) {
  const send = clientOf(url);
  const admin = { token: settings.ADMIN_TOKEN };
  const member = await newMember(send, settings);
  const credentialsFor = ({ kind }) =>
    ({ private: member, password: { password: PASSWORD } })[kind];

  async function create(kind) {
    const mark = `drill ${randomBytes(6).toString("hex")}`;
    const text = `${mark}\n${"A line of an ordinary log, café.\n".repeat(randomInt(1, 600))}`;
    const json = { content: text, ...FIELDS_BY_KIND[kind]() };
    const reply = await send("POST", "/api/v1/pastes", { json, ...(kind === "private" && member) });
    ledger.recordCreate(reply, { kind, mark, text });
  }

  /** A value that nobody has used, of a parameter that the gateway keeps, passes every cache. */
  async function viewText(paste, { pastCaches = false } = {}) {
    const path = `/raw/${paste.key}${pastCaches ? `?uncounted=${randomUUID()}` : ""}`;
    const reply = await send("GET", path, credentialsFor(paste));
    ledger.recordView(paste, reply, reply.status === 200 && reply.body === paste.text);
    if (isProtected(paste)) await pry(paste, path);
    return reply;
  }

  async function viewPage(paste) {
    const reply = await send("GET", `/${paste.key}`, { accept: "text/html" });
    ledger.recordView(paste, reply, reply.body.includes(paste.mark));
    return reply;
  }

  /** A stranger asks for the URL that has just been answered. */
  async function pry(paste, path) {
    if ((await send("GET", path)).body.includes(paste.mark)) paste.isInCache = true;
  }

  async function reveal(paste) {
    const reply = await send("POST", `/api/v1/pastes/${paste.key}/reveal`);
    const isShown = reply.status === 200 && JSON.parse(reply.body).files[0].content === paste.text;
    if (isShown) ledger.confirmRemoval(paste, "burn");
    ledger.recordView(paste, reply, isShown);
    return reply;
  }

  async function raceToBurn(paste) {
    ledger.beginRemoval(paste);
    const replies = await Promise.all([reveal(paste), reveal(paste)]);
    const isAnswered = replies.every(({ status }) => [200, 404, 410].includes(status));
    if (isAnswered && paste.timesShown === 0) paste.isLost = true;
    await pry(paste, `/raw/${paste.key}`);
    return replies[0];
  }

  /** Both of its URLs are put in the caches first, so that there is something to purge. */
  async function remove(paste, how) {
    await Promise.all([viewText(paste), isProtected(paste) || viewPage(paste)]);
    if (paste.inDoubt || paste.removedBy) return;
    ledger.beginRemoval(paste);
    const reply = await (how === "delete"
      ? send("DELETE", `/api/v1/pastes/${paste.key}`, { token: paste.deleteToken })
      : send("POST", `/api/v1/admin/pastes/${paste.key}/takedown`, admin));
    if (reply.status === 204) ledger.confirmRemoval(paste, how);
  }

  /** Asks for a paste in each way that could still give it. */
  async function lookFor(paste) {
    if (paste.kind === "burn") return [await reveal(paste)];
    return Promise.all([viewText(paste), ...(isProtected(paste) ? [] : [viewPage(paste)])]);
  }

  return { create, viewText, viewPage, raceToBurn, remove, lookFor };
}
