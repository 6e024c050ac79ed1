import { expect, test } from "vitest";
import { platformSlot } from "@/lib/platform/platform";
import { readSettings } from "@/lib/platform/settings";
import { sendFile } from "./send-file";

platformSlot.current = { settings: readSettings({}) };

test("a range keeps only its own bytes in memory", () => {
  const file = { bytes: Buffer.alloc(1_000_000, "abc"), size: 1_000_000 };
  const request = { headers: new Headers({ range: "bytes=1-30000" }) };

  const { body } = sendFile(request, { gate: {}, files: [file], caching: null });

  expect(String(body)).toBe("bca".repeat(10_000));
  expect(body.buffer.byteLength).toBe(30_000);
});
