// The drill of two regions. Each part resolves with its verdicts.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { COPY_EVERY_MS } from "../cluster/bucket-copy.js";
import { startFarRegion } from "../cluster/far-region.js";
import { until } from "../cluster/until.js";
import { clientOf } from "./client.js";
import { never, PROMISED_MS, PROMISED_SHARE, seconds, tally } from "./verdicts.js";
import { newMember } from "./visitors.js";

/** Well past the life of whatever was cached before it. */
const CUT_MS = 75_000;
/** How long home goes on alone before it is given up. */
const ALONE_MS = 5000;
/** The copy's own delay, with room for a busy machine. */
const COPY_LAG_MS = 3 * COPY_EVERY_MS;

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function timed(asking) {
  const reply = await asking;
  return { ...reply, ms: Date.now() - reply.sentAt };
}

/** Calls `act` at a steady rate, until the result is called, which resolves with all the outcomes. */
function every(ms, act) {
  const outcomes = [];
  const timer = setInterval(() => outcomes.push(act(outcomes.length)), ms);
  return () => {
    clearInterval(timer);
    return Promise.all(outcomes);
  };
}

const tryCreate = (send, fields, sender) =>
  send("POST", "/api/v1/pastes", { ...sender, json: { content: randomUUID(), ...fields } });

async function create(send, fields = {}, sender = {}) {
  const content = randomUUID();
  const { status, body } = await tryCreate(send, { content, ...fields }, sender);
  if (status !== 201) throw new Error(`No paste: ${status} ${body}`);
  const { paste_id: key, delete_token: token } = JSON.parse(body);
  return { key, token, content, madeAt: Date.now() };
}

async function shorten(send, member) {
  const content = `https://example.com/${randomUUID()}`;
  const { body } = await send("POST", "/api/v1/links", { ...member, json: { url: content } });
  return { key: `s/${JSON.parse(body).link_id}`, content };
}

async function ask(send, method, path, { content }, sender) {
  const reply = await timed(send(method, path, sender));
  const isShown = reply.body.includes(content) || reply.headers.get("location") === content;
  return { ...reply, isShown };
}

const raw = (send, paste, sender) => ask(send, "GET", `/raw/${paste.key}`, paste, sender);
const open = (send, paste, sender) =>
  ask(send, "GET", `/${paste.key}`, paste, { ...sender, accept: "text/html" });
const reveal = (send, paste) => ask(send, "POST", `/api/v1/pastes/${paste.key}/reveal`, paste);

async function remove(send, { key, token }) {
  const { status } = await send("DELETE", `/api/v1/pastes/${key}`, { token });
  if (status !== 204) throw new Error(`No delete: ${status}`);
}

async function goneWithinMinute(promise, send, paste) {
  const since = Date.now();
  const isGone = async () => (await raw(send, paste)).status === 404;
  const kept = await until(promise, isGone, PROMISED_MS / 1000).catch(() => false);
  return { promise, kept, evidence: `after ${seconds(Date.now() - since)}` };
}

async function crossOver({ here, there }) {
  const views = [];
  const purges = [];
  for (const [from, to, where] of [
    [here, there, "at home"],
    [there, here, "far away"],
  ]) {
    views.push(...(await times(10, async () => raw(to, await create(from)))));
    const paste = await create(from);
    await until(
      "a cached copy",
      async () => (await raw(to, paste)).headers.get("x-cache") === "HIT",
    );
    await remove(from, paste);
    purges.push(await goneWithinMinute(`Deleted ${where}, gone from the other's cache`, to, paste));
  }
  return [never("No new link missing in the other region", views, (v) => !v.isShown), ...purges];
}

/** Home's readers start later in each round, or they would always win. */
async function raceToBurn({ here, there }) {
  const rounds = [];
  for (const paste of await times(10, () => create(here, { burn_after_reading: true }))) {
    const replies = await times(50, async (reader) => {
      if (reader % 2) return { ...(await reveal(there, paste)), region: "far" };
      await sleep(rounds.length * 150);
      return { ...(await reveal(here, paste)), region: "home" };
    });
    rounds.push(replies.filter(({ status }) => status !== 410));
  }
  const winners = tally(rounds.flat().map(({ region }) => `won by ${region}`));
  const isBreach = ([winner, ...others]) => !winner?.isShown || others.length > 0;
  return [never("No burn shown but once to 50 readers in both regions", rounds, isBreach, winners)];
}

/** The statements of heartbeats and of batches of visits, which are on no view's path. */
const IN_THE_BACKGROUND = /"Heartbeat"|"Visit|FOR NO KEY UPDATE|SET "checkedAt"/;

const isTrip = (sent) => /SELECT|^GET \//.test(sent) && !IN_THE_BACKGROUND.test(sent);

async function tripsHomeDuring(link, work) {
  let trips = 0;
  const count = (bytes) => (trips += isTrip(bytes.toString("latin1")) ? 1 : 0);
  link.on("request", count);
  const outcome = await work().finally(() => link.off("request", count));
  return { outcome, trips };
}

async function viewLocally({ here, there, far, member }, old) {
  await sleep(old[0].madeAt + 60_000 - Date.now());
  const { outcome: views, trips } = await tripsHomeDuring(far.link, async () => {
    const replies = [];
    for (const [at, paste] of old.entries()) {
      const view = paste.key.startsWith("s/") || at % 4 < 2 ? open : raw;
      replies.push(await view(there, paste, at % 2 ? member : {}));
    }
    return replies;
  });
  const locked = await create(here, { password: "pw" });
  const control = await tripsHomeDuring(far.link, () => raw(there, locked, { password: "pw" }));
  const cold = views.filter(({ isShown, headers }) => isShown && headers.get("x-cache") !== "HIT");
  return [
    {
      promise: "No round trip home for a paste a minute old",
      kept: trips === 0 && cold.length === old.length && control.trips > 0,
      evidence:
        `${trips} in ${cold.length} of ${old.length} uncached views and redirects, half by a member, ` +
        `median ${median(views.map(({ ms }) => ms))} ms; ${control.trips} for a password paste`,
    },
  ];
}

async function cutApart({ home, here, there, far, member }, old) {
  const leaver = await newMember(here, home.settings);
  const secret = await create(here, { visibility: "private" }, leaver);
  const locked = await create(here, { password: "old" }, member);
  const once = await create(here, { burn_after_reading: true });
  const [deleted, counted] = [await create(here), await create(here, {}, member)];
  const pry = () =>
    Promise.all([raw(there, secret, leaver), raw(there, locked, { password: "old" })]);
  await sleep(COPY_LAG_MS);
  const couldRead = (await pry()).every(({ isShown }) => isShown);

  far.link.cut();
  const stopViews = every(20, (at) => {
    const paste = old[at % old.length];
    return (paste.key.startsWith("s/") || at % 3 ? open : raw)(there, paste, at % 7 ? {} : member);
  });
  const stopWrites = every(500, () => timed(tryCreate(there)));
  const revoked = await Promise.all([
    here("PATCH", `/api/v1/admin/users/${leaver.id}`, {
      token: home.settings.ADMIN_TOKEN,
      json: { disabled: true },
    }),
    here("PATCH", `/api/v1/pastes/${locked.key}`, { ...member, json: { password: "new" } }),
    reveal(here, once),
  ]);
  const stopPrying = every(250, async () =>
    (await Promise.all([pry(), reveal(there, once)])).flat(),
  );
  await remove(here, deleted);
  const visits = await times(20, () => raw(there, counted, { agent: "curl/8.5.0" }));
  await Promise.all([sleep(CUT_MS), far.restart(1)]);
  const restarted = await raw(clientOf(far.urls[1]), old[0]);
  const stale = await raw(there, deleted);
  const [views, writes, pried] = await Promise.all([stopViews(), stopWrites(), stopPrying()]);
  far.link.mend();

  const gone = await goneWithinMinute(
    "Deleted during the cut, gone once it is over",
    there,
    deleted,
  );
  const total = async () =>
    JSON.parse((await here("GET", `/api/v1/pastes/${counted.key}/stats`, member)).body).total;
  await until("the visits", async () => (await total()) >= visits.length, 60).catch(() => {});
  const answered = views.filter(({ isShown }) => isShown).length;
  const hits = views.filter(({ headers }) => headers.get("x-cache") === "HIT").length;
  const waits = writes.map(({ ms }) => ms);
  const wasRevoked = couldRead && revoked.every(({ status }) => status === 200);
  return [
    {
      promise: "Cut apart: 99.9% of far views and redirects answered",
      kept: answered / views.length >= PROMISED_SHARE,
      evidence: `${answered} of ${views.length}, ${hits} from a cache, median ${median(views.map(({ ms }) => ms))} ms`,
    },
    never(
      "Cut apart: no write answered but by 503 with Retry-After",
      writes,
      ({ status, headers }) => status !== 503 || !headers.has("retry-after"),
      `; median ${median(waits)} ms, longest ${seconds(Math.max(...waits))}`,
    ),
    never(
      "Cut apart: nothing protected served on stale rights",
      wasRevoked ? pried.flat() : [],
      ({ status }) => status !== 503,
    ),
    never("Cut apart: no far server unable to start", [restarted], ({ isShown }) => !isShown),
    { ...gone, evidence: `${gone.evidence}; a ${stale.status} until then` },
    {
      promise: "Visits during the cut stored once it is over",
      kept: (await total()) === visits.length,
      evidence: `${await total()} of ${visits.length}`,
    },
  ];
}

async function loseHome({ here, there, far }) {
  const makeDoomed = async () => ({
    deleted: await times(5, () => create(here)),
    burned: await times(5, () => create(here, { burn_after_reading: true })),
  });
  const destroy = ({ deleted, burned }) =>
    Promise.all([...deleted.map((p) => remove(here, p)), ...burned.map((p) => reveal(here, p))]);
  const [early, late] = [await makeDoomed(), await makeDoomed()];
  await destroy(early);
  const stopCreates = every(50, () => create(here));
  await sleep(2 * COPY_LAG_MS);

  far.link.cut();
  const cutAt = Date.now();
  await Promise.all([destroy(late), sleep(ALONE_MS)]);
  const made = await stopCreates();
  const stoppedAt = Date.now();
  const lastHeardAt = await far.promote();
  await until("a create", async () => (await tryCreate(there)).status === 201);
  const promotedMs = Date.now() - stoppedAt;
  const fresh = await raw(clientOf(far.urls[1]), await create(there));

  for (const paste of made) paste.reply = await raw(there, paste);
  const missing = (status) =>
    made.filter(({ madeAt, reply }) => madeAt < cutAt && reply.status === status);
  const lost = made.filter(({ reply }) => !reply.isShown);
  const back = async ({ deleted, burned }) => [
    await Promise.all(deleted.map((paste) => raw(there, paste))),
    await Promise.all(burned.map((paste) => reveal(there, paste))),
  ];
  const [undeleted, unburned] = (await back(late)).map(
    (replies) => `${replies.filter(({ isShown }) => isShown).length} of ${replies.length}`,
  );
  return [
    {
      promise: "Promoted: the far region takes writes",
      kept: fresh.isShown,
      evidence: `${seconds(promotedMs)} after home was stopped`,
    },
    never(
      "Promoted: nothing lost that had had time to cross",
      made.filter(({ madeAt }) => madeAt < cutAt - COPY_LAG_MS),
      ({ reply }) => !reply.isShown,
      `; lost were the ${seconds(stoppedAt - cutAt)} that home ran alone, and ` +
        `${seconds(Math.max(0, cutAt - (lost[0]?.madeAt ?? cutAt)))} before the cut ` +
        `(${missing(404).length} pastes gone, ${missing(500).length} damaged), ${lost.length} pastes in all; ` +
        `the last heartbeat was ${seconds(cutAt - lastHeardAt)} before the cut`,
    ),
    never(
      "Promoted: nothing back that was deleted or burned in time",
      (await back(early)).flat(),
      ({ status }) => ![404, 410].includes(status),
      `; of the lost seconds, ${undeleted} deleted pastes are back, and ${unburned} burned ones were read again`,
    ),
  ];
}

export async function drillRegions(home, launch) {
  console.log("Starting the far region…");
  const far = await startFarRegion(home, launch);
  const [here, there] = [clientOf(home.url), clientOf(far.urls[0])];
  await until("the way home", async () => (await tryCreate(there)).status === 201);
  const member = await newMember(here, home.settings);
  const site = { home, far, here, there, member };
  const links = await times(20, () => shorten(here, member));
  const old = [
    ...(await times(40, () => create(here))).toSorted((a, b) => b.madeAt - a.madeAt),
    ...links,
  ];

  const verdicts = [];
  for (const [name, part] of [
    ["New links and purges", crossOver],
    ["Racing to burn", raceToBurn],
    ["Views in the far region", viewLocally],
    ["The regions cut apart", cutApart],
    ["Home lost, and the far region promoted", loseHome],
  ]) {
    console.log(`${name}…`);
    verdicts.push(...(await part(site, old)));
  }
  return verdicts;
}
