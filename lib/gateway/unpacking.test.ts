import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readBody } from "@/lib/http/body";
import { REQUEST_HEADER, requestsInFlight } from "@/lib/http/in-flight";
import { GO_ALONE, Reservations } from "./reservations";

const TEN_MB = 10 * 1024 * 1024;

test("compressed bodies are unpacked only as their address has room", async () => {
  const packed = gzipSync(Buffer.concat([randomBytes(800_000), Buffer.alloc(2_000_000)]));
  const [unpacked, waiting] = [[], []];
  const uploads = ["1", "2", "3", "4"].map(async (number) => {
    const response = new EventEmitter().on(GO_ALONE, () => waiting.push(number));
    response.req = { socket: { bytesRead: 0 } };
    const reservations = new Reservations(response, { share: "192.0.2.1" });
    requestsInFlight[number] = reservations;
    const headers = new Headers({
      [REQUEST_HEADER]: number,
      "content-encoding": "gzip",
      "content-length": packed.length,
    });
    const request = { headers, body: Readable.from([packed]) };
    const { length } = await readBody(request, { cap: TEN_MB, maxBytes: TEN_MB });
    unpacked.push(reservations);
    return length;
  });

  await expect.poll(() => [unpacked.length, waiting.length], { timeout: 4000 }).toEqual([2, 2]);

  for (const reservations of unpacked) reservations.end();
  expect(await Promise.all(uploads)).toEqual(Array(4).fill(2_800_000));
});
