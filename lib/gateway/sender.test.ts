import { afterEach, expect, test, vi } from "vitest";
import { platformSlot } from "@/lib/platform/platform";
import { readSettings } from "@/lib/platform/settings";
import { senderOf } from "./sender";

platformSlot.current = { settings: readSettings({ SIGN_UP: "off" }) };
afterEach(() => vi.restoreAllMocks());

const OFFICE = "192.0.2.1";
const sending = (token) =>
  senderOf(new Headers({ "x-forwarded-for": OFFICE, authorization: `Bearer ${token}` }));

test("a token uses its member's share only while it is still recognised", async () => {
  const start = performance.now();
  async function shareAfter(minutes) {
    vi.spyOn(performance, "now").mockReturnValue(start + minutes * 60_000);
    // The cache reads the clock at most once in a millisecond.
    await new Promise((resolve) => setTimeout(resolve, 1));
    return sending("revoked").share;
  }
  sending("revoked").recognise("member");

  expect(sending("another").share).toBe(OFFICE);
  expect(await shareAfter(6)).toBe("member");
  expect(await shareAfter(12)).toBe(OFFICE);
});
