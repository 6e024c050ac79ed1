import { expect, onTestFinished, test, vi } from "vitest";
import { localTimeInFull } from "./local-time";

test("a time west of Greenwich has a minus that can be typed", () => {
  vi.stubEnv("TZ", "America/St_Johns");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(localTimeInFull("2026-01-01T03:04:05Z")).toBe("2025-12-31 23:34:05 GMT-3:30");
});
