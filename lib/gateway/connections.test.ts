import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { connectionLimiter, oneAtATime, stallWatcher } from "./connections";

vi.mock("./pools", async () => {
  const { FairPool } = await import("@/lib/limits/fair-pool");
  const size = { total: 100, perOwner: 3 };
  return { CONNECTIONS: new FairPool(size), PIPELINED: new FairPool(size) };
});
afterEach(() => vi.useRealTimers());

const GET = "GET / HTTP/1.1\r\nHost: a\r\n\r\n";
const LARGE = Buffer.alloc(200_000_000);

async function serve({ onTestFinished }, app, onConnection = () => {}) {
  const closings = [];
  const server = createServer(app).on("connection", onConnection);
  server.on("connection", (socket) => closings.push(new Promise((end) => socket.on("close", end))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await Promise.all(closings);
  });
  return async () => {
    const client = connect(server.address().port, "127.0.0.1").on("error", () => {});
    const [[accepted]] = await Promise.all([once(server, "connection"), once(client, "connect")]);
    return { client, accepted };
  };
}

async function watched(context, app) {
  vi.useFakeTimers({ toFake: ["setInterval"] });
  const { client, accepted } = await (await serve(context, app, stallWatcher()))();
  client.write(GET);
  return { client, accepted };
}

const sendLarge = (_request, response) => response.end(LARGE);

test("a reader that stops is dropped after 75 seconds, whatever it goes on sending", async (context) => {
  const { client, accepted } = await watched(context, sendLarge);
  await once(client, "readable");

  vi.advanceTimersByTime(70_000);
  expect(accepted.destroyed).toBe(false);
  for (let round = 0; round < 4 && !accepted.destroyed; round++) {
    client.write("\r\n");
    await sleep(20);
    vi.advanceTimersByTime(40_000);
  }
  expect(accepted.destroyed).toBe(true);
});

test("a slow reader of one long answer is kept", async (context) => {
  const { client, accepted } = await watched(context, sendLarge);
  for (let minute = 1; minute <= 4; minute++) {
    while (client.bytesRead < minute * 40_000_000)
      if (!client.read()) await once(client, "readable");
    vi.advanceTimersByTime(60_000);
  }
  expect(accepted.destroyed).toBe(false);
});

test("a request that has no answer yet, such as a paused upload, is kept", async (context) => {
  const app = vi.fn();
  const { accepted } = await watched(context, app);
  await vi.waitUntil(() => app.mock.calls.length);

  vi.advanceTimersByTime(200_000);
  expect(accepted.destroyed).toBe(false);
});

test.for([
  ["a peer", false, [false, false, false, true]],
  ["a proxy", true, [false, false, false, false]],
])("the connections of %s", async ([, isProxy, dropped], context) => {
  const open = await serve(
    context,
    () => {},
    connectionLimiter(() => isProxy),
  );
  const all = [await open(), await open(), await open(), await open()];
  expect(all.map(({ accepted }) => accepted.destroyed)).toEqual(dropped);

  await once(all[0].accepted.destroy(), "close");
  expect((await open()).accepted.destroyed).toBe(false);
});

test("a pipeline that is too long is dropped, and its places are free again", async (context) => {
  const started = [];
  const open = await serve(
    context,
    oneAtATime((_request, response) => started.push(response)),
  );
  const greedy = await open();
  greedy.client.write(GET.repeat(50));
  await once(greedy.accepted, "close");
  expect(started).toHaveLength(1);

  (await open()).client.write(GET.repeat(4));
  for (let count = 2; count <= 5; count++) {
    await vi.waitUntil(() => started.length === count);
    started.at(-1).end();
  }
});
