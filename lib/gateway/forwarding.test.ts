import { expect, test, vi } from "vitest";
import { readSettings } from "@/lib/platform/settings";
import { forwardingResolver, proxyCheck } from "./forwarding";

function resolver(environment = {}) {
  const log = { warn: vi.fn() };
  const settings = readSettings(environment);
  const resolve = forwardingResolver({ settings, log }, proxyCheck(settings.TRUSTED_PROXIES));
  const from = (remoteAddress, headers) => {
    resolve({ socket: { remoteAddress }, headers });
    return headers;
  };
  return { from, log };
}

test("a stranger's forwarding headers are dropped, with one warning", () => {
  const { from, log } = resolver();
  const forged = { "x-forwarded-for": "192.0.2.1", "x-forwarded-host": "other.example" };
  expect(from("203.0.113.9", { ...forged })).toEqual({ "x-forwarded-for": "203.0.113.9" });
  from("203.0.113.9", { ...forged });
  expect(log.warn.mock.calls).toEqual([
    [expect.anything(), expect.stringContaining("TRUSTED_PROXIES")],
  ]);
});

test("behind proxies, the client is the last address that is not one of them", () => {
  const { from } = resolver({ TRUSTED_PROXIES: "127.0.0.1, 198.51.100.0/24" });
  const chain = "192.0.2.1, 203.0.113.9, 198.51.100.7";
  expect(from("::ffff:127.0.0.1", { "x-forwarded-for": chain })["x-forwarded-for"]).toBe(
    "203.0.113.9",
  );
});

test("a header of the operator's choosing is believed from proxies alone", () => {
  const { from } = resolver({ CLIENT_IP_HEADER: "CF-Connecting-IP" });
  const claim = { "cf-connecting-ip": "192.0.2.1" };
  expect(from("::1", { ...claim })).toEqual(claim);
  expect(from("203.0.113.9", { ...claim })).toEqual({ "cf-connecting-ip": "203.0.113.9" });
});
