// Replies that the real daemon gives only under strain. e2e/outside-scanners.spec.ts runs that one.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PermanentFailure } from "@/lib/platform/permanent-failure";
import { platformSlot, type Platform } from "@/lib/platform/platform";
import { readSettings } from "@/lib/platform/settings";
import { scanWithClamd, signatureDate } from "./clamd";

async function clamdAnswering(reply: string) {
  const folder = mkdtempSync(path.join(tmpdir(), "clamd-"));
  const server = createServer((socket) =>
    socket.once("data", () => socket.end(reply, () => socket.destroy())),
  );
  await once(server.listen(path.join(folder, "socket")), "listening");
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  return `unix:${folder}/socket`;
}

async function scanAnswered(reply: string, bytes = Buffer.from("text")) {
  const settings = readSettings({ CLAMD_URL: await clamdAnswering(reply) });
  platformSlot.current = { settings } as Platform;
  return scanWithClamd([{ name: null, bytes, charset: "utf-8" }]);
}

test("a signature hides, and a guess goes to review", async () => {
  expect(await scanAnswered("stream: OK\0")).toEqual([]);
  expect(await scanAnswered("stream: Some.Worm FOUND\0")).toMatchObject([
    { verdict: "hide", evidence: "File 1: signature Some.Worm" },
  ]);
  expect(await scanAnswered("stream: Heuristics.Odd FOUND\0")).toMatchObject([
    { verdict: "review" },
  ]);
});

test.each(["", "stream: O", "INSTREAM size limit exceeded. ERROR\0"])(
  "%j is no verdict",
  async (reply) => {
    await expect(scanAnswered(reply)).rejects.toThrow("no verdict");
  },
);

test("only a file over the limit is not worth another try", async () => {
  const reply = "INSTREAM size limit exceeded. ERROR\0";
  await expect(scanAnswered(reply, Buffer.alloc(10_000_000))).rejects.toThrow(PermanentFailure);
  await expect(scanAnswered("")).rejects.not.toBeInstanceOf(PermanentFailure);
});

test.each(["clamav:3310", "http://clamav", "tcp://", "unix://run/clamd.ctl"])(
  "CLAMD_URL=%s stops the start",
  (CLAMD_URL) => {
    expect(() => readSettings({ CLAMD_URL })).toThrow("CLAMD_URL: must be a URL");
  },
);

test("the signatures' date is read from the version", async () => {
  const dateIn = async (reply) =>
    signatureDate(new URL(await clamdAnswering(reply)), new AbortController().signal);
  expect(await dateIn("ClamAV 1.4.3/27783/Sun Oct  5 08:27:01 2025\0")).toEqual(
    new Date("2025-10-05T08:27:01Z"),
  );
  expect(await dateIn("ClamAV 1.4.3\0")).toBeUndefined();
  await expect(dateIn("COMMAND UNAVAILABLE\0")).rejects.toThrow("no version");
});
