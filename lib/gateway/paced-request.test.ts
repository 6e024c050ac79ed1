import { once } from "node:events";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { setImmediate as nextRound } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { platformSlot } from "@/lib/platform/platform";
import { readSettings } from "@/lib/platform/settings";
import { withReservations } from "./admission";
import { createPacedServer } from "./paced-request";

platformSlot.current = { settings: readSettings({}) };

const CHUNKED = "Transfer-Encoding: chunked";
const ONE_READ = 65_536;

/** Gives a function that opens a connection and sends the head of a POST. */
async function serve({ onTestFinished }, app) {
  const server = createPacedServer(app);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return async (headers) => {
    const client = connect(server.address().port, "127.0.0.1").on("error", () => {});
    client.write(`POST / HTTP/1.1\r\nHost: a\r\n${headers}\r\n\r\n`);
    const [request, response] = await once(server, "request");
    const answer = async () => String(await once(client, "data"));
    return { client, request, response, answer };
  };
}

const post = async (context, headers) => (await serve(context, () => {}))(headers);

test("a body in chunks of one byte arrives whole, in few pieces", async (context) => {
  const { client, request } = await post(context, CHUNKED);
  const pieces = [];
  const body = "0123456789".repeat(5000);
  client.write(`${body.replaceAll(/./g, "1\r\n$&\r\n")}0\r\n\r\n`);
  request.on("data", (piece) => pieces.push(piece));
  await once(request, "end");

  expect(pieces.join("")).toBe(body);
  expect(pieces.length).toBeLessThan(body.length / 100);
});

test("such a body leaves the thread to others, even when nobody reads it", async (context) => {
  const { client, request, response, answer } = await post(context, CHUNKED);
  response.end();
  await answer();
  client.write(`${"1\r\nx\r\n".repeat(100_000)}0\r\n\r\n`);

  let mostInRound = 0;
  while (!request.complete) {
    const before = request.socket.bytesRead;
    await nextRound();
    mostInRound = Math.max(mostInRound, request.socket.bytesRead - before);
  }
  expect(mostInRound).toBeLessThanOrEqual(2 * ONE_READ);
});

test("a body that is still being read after its answer loses nothing", async (context) => {
  const { client, request, response, answer } = await post(context, "Content-Length: 200000");
  client.write("x".repeat(100_000));
  await once(request, "readable");
  response.end();
  await answer();
  client.write("y".repeat(100_000));

  expect(await buffer(request)).toHaveLength(200_000);
});

test("a body that passes its limit is reported once, and its reader gets no more", async (context) => {
  const { client, request } = await post(context, CHUNKED);
  const [onOver, onEnd] = [vi.fn(), vi.fn()];
  let received = 0;
  request.limitBody(50_000, onOver);
  request.on("data", (piece) => (received += piece.length)).on("end", onEnd);
  client.write(`${`3e8\r\n${"x".repeat(1000)}\r\n`.repeat(500)}0\r\n\r\n`);
  await vi.waitUntil(() => request.complete && received >= 50_000);

  expect(received).toBe(50_000);
  expect(onOver).toHaveBeenCalledOnce();
  expect(onEnd).not.toHaveBeenCalled();
});

test("a client that asks first is told to go on only if its body is wanted", async (context) => {
  const asking = "Content-Length: 5\r\nExpect: 100-continue";
  const [wanted, refused] = [await post(context, asking), await post(context, asking)];
  wanted.request.resume();
  refused.response.writeHead(413).end();

  expect(await wanted.answer()).toMatch(/^HTTP\/1.1 100/);
  expect(await refused.answer()).toMatch(/^HTTP\/1.1 413/);
});

test("a large upload that finds no place is left unread, and told to close", async (context) => {
  const app = withReservations(() => {});
  const send = await serve(context, app);
  for (let count = 0; count < 32; count++) await send("Content-Length: 1000000");
  const { client, request, answer } = await send("Content-Length: 1000000");
  const { socket } = request;
  // So that the server's own close is not what stops the reading.
  socket.destroySoon = () => {};
  client.write(Buffer.alloc(1_000_000));

  expect(await answer()).toMatch(/^HTTP\/1.1 503.*connection: close/s);
  for (let round = 0; round < 100; round++) await nextRound();
  expect(socket.bytesRead).toBeLessThan(4 * ONE_READ);
});
