import { hash } from "@node-rs/argon2";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { startMailbox } from "@/e2e/support/mailbox";
import { changePassword, signInWithPassword } from "@/lib/accounts/passwords";
import { requestReset } from "@/lib/accounts/mailed-links";
import { signUp } from "@/lib/accounts/sign-up";
import { createUser } from "@/lib/accounts/users";
import { createPaste } from "@/lib/pastes/create";
import { newKey } from "@/lib/pastes/key";
import { inspectPaste } from "@/lib/pastes/open";
import { revisePaste } from "@/lib/pastes/revise";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";

// The real Argon2 at its lowest cost, watched, and held up while `gate` is shut.
const hashes = vi.hoisted(() => ({ begun: 0, running: 0, mostAtOnce: 0, gate: undefined }));
vi.mock("@node-rs/argon2", async (original) => {
  const argon2 = await original();
  const watched =
    (work) =>
    async (...values) => {
      hashes.begun++;
      hashes.mostAtOnce = Math.max(hashes.mostAtOnce, ++hashes.running);
      await hashes.gate;
      return work(...values).finally(() => hashes.running--);
    };
  return {
    hash: watched((password) => argon2.hash(password, { memoryCost: 8, timeCost: 1 })),
    verify: watched(argon2.verify),
  };
});
vi.mock("node:os", async (original) => ({ ...(await original()), availableParallelism: () => 8 }));

const mailbox = await startMailbox();
const platform = await startTestPlatform({
  APP_URL: "https://paste.example.com",
  ...mailbox.settings,
});
afterAll(() => mailbox.stop());

let made = 0;
const newNetwork = () => `network ${++made}`;
const newEmail = () => `${++made}@example.com`;
const password = "correct horse";
const draft = { files: [{ content: "x" }], visibility: "unlisted", ttlSeconds: null };
const newPaste = (locked = password, actor = { network: newNetwork() }) =>
  createPaste({ ...draft, burnAfterReading: false, password: locked }, actor);
const newUser = () => createUser({ email: newEmail(), password });
const signIn = (email, attempt, network) =>
  signInWithPassword({ email, password: attempt }, { network, device: "A browser" });

/** How many of each outcome. */
async function atOnce(count, attempt) {
  const tally = {};
  for (const outcome of await Promise.all(Array.from({ length: count }, (_, n) => attempt(n)))) {
    const name = outcome?.refused ?? "done";
    tally[name] = (tally[name] ?? 0) + 1;
  }
  return tally;
}

function shutGate() {
  let open;
  hashes.gate = new Promise((resolve) => (open = resolve));
  return open;
}

let network;
beforeEach(() => {
  network = newNetwork();
  // The clock stands, so that no window slides.
  vi.setSystemTime(Date.now());
});
afterEach(() => vi.useRealTimers());

test("of 300 wrong passwords at once, ten are hashed", async () => {
  const [{ key }, { email }] = [await newPaste(), await newUser()];
  await signIn(email, password, network);
  hashes.begun = 0;

  const unlocks = await atOnce(300, (n) => inspectPaste(key, { network, password: `no${n}` }));
  const signIns = await atOnce(300, (n) => signIn(email, `no${n}`, network));

  expect(unlocks).toEqual({ wrong_password: 10, limited: 290 });
  expect(signIns).toEqual({ wrong_sign_in: 10, limited: 290 });
  expect(hashes.begun).toBe(20);
});

test("300 right passwords at once all pass, even after nine wrong ones", async () => {
  const [{ key }, { email }] = [await newPaste(), await newUser()];
  await atOnce(9, () => inspectPaste(key, { network, password: "no" }));
  await atOnce(9, () => signIn(email, "no", network));

  expect(await atOnce(300, () => inspectPaste(key, { network, password }))).toEqual({ done: 300 });
  expect(await atOnce(300, () => signIn(email, password, network))).toEqual({ done: 300 });
});

test("one person's mistakes stop nobody else, and spraying stops at a hundred", async () => {
  const [clumsy, colleague] = [await newUser(), await newUser()];
  await atOnce(300, () => signIn(clumsy.email, "no", network));
  expect(await signIn(colleague.email, password, network)).toHaveProperty("sessionToken");
  expect(await atOnce(300, () => signIn(newEmail(), "no", network))).toEqual({
    wrong_sign_in: 90,
    limited: 210,
  });

  const pastes = await Promise.all(Array.from({ length: 15 }, () => newPaste()));
  const guess = (n) => inspectPaste(pastes[n % 15].key, { network, password: "no" });
  expect(await atOnce(150, guess)).toEqual({ wrong_password: 100, limited: 50 });
});

test("two hashes run at a time, whatever asks for them", async () => {
  const member = await newUser();
  const { key } = await newPaste(password, { network, member });
  const ways = [
    (from) => newPaste(password, { network: from }),
    (from) => inspectPaste(key, { network: from, password }),
    (from) => revisePaste(key, { password }, { network: from, member }),
    (from) => signIn(member.email, password, from),
    (from) => signUp({ email: newEmail(), password }, from),
    (from) =>
      changePassword({ member, network: from, sessionToken: "" }, { current: password, password }),
  ];
  hashes.mostAtOnce = 0;
  const open = shutGate();

  const all = atOnce(30, (n) => ways[n % ways.length](newNetwork()));
  await newPaste(null);
  await newPaste(null);
  open();

  expect(await all).not.toHaveProperty("busy");
  expect(hashes.mostAtOnce).toBe(2);
});

test("a crowd at one address waits in its own queue, which has an end", async () => {
  const { key } = await newPaste();
  hashes.begun = 0;
  const open = shutGate();
  const crowd = Array.from({ length: 600 }, () => inspectPaste(key, { network, password }));
  let refused = 0;
  for (const one of crowd) void one.then(() => refused++);
  await vi.waitFor(() => expect(refused).toBe(99), 20_000);

  const other = inspectPaste(key, { network: newNetwork(), password });
  await vi.waitFor(() => expect(hashes.begun).toBe(2), 10_000);
  open();

  expect(await other).toMatchObject({ key });
  expect(await atOnce(600, (n) => crowd[n])).toEqual({ done: 501, busy: 99 });
});

test("a wait for a turn is given up, and uses no quota", async () => {
  const open = shutGate();
  const first = createUser({ email: newEmail(), password }, network);
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const join = () => signUp({ email: newEmail(), password }, network);

  const waiting = atOnce(3, join);
  await vi.advanceTimersByTimeAsync(45_000);

  expect(await waiting).toEqual({ busy: 3 });
  vi.useRealTimers();
  open();
  await first;
  expect(await atOnce(3, join)).toEqual({ done: 3 });
});

test("a stored hash of a password with thousands of accents still matches", async () => {
  const accents = `a${"\u0301\u0316".repeat(3000)}`;
  const { key } = await newPaste();
  const passwordHash = await hash(accents.normalize("NFC"));
  await platform.db.paste.update({ where: { key }, data: { passwordHash } });
  hashes.begun = 0;

  expect(await inspectPaste(key, { network, password: accents })).toMatchObject({ key });
  const endless = await inspectPaste(key, { network, password: accents.repeat(50) });

  expect([endless.refused, hashes.begun]).toEqual(["wrong_password", 1]);
});

test("a hit among guesses sent all at once looks like a miss, once they are over budget", async () => {
  const { key } = await newPaste(null);
  const guess = (n) => inspectPaste(n === 99 ? key : newKey(), { network });

  expect(await atOnce(100, guess)).toEqual({ not_found: 30, limited: 70 });
});

test("a company can join through a provider on one day", async () => {
  const join = (n) =>
    signUp({ email: newEmail(), identity: { provider: "oidc", subject: `${n}` } }, network);

  expect(await atOnce(301, join)).toEqual({ done: 300, limited: 1 });
});

test("asking again and again for one reset leaves the others theirs", async () => {
  const ask = (email) => requestReset(email, network, () => {});

  expect(await atOnce(20, () => ask("impatient@example.com"))).toEqual({ done: 20 });
  expect(await atOnce(20, () => ask(newEmail()))).toEqual({ done: 4, limited: 16 });
});
