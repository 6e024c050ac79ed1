import { randomInt } from "node:crypto";

/** Longer than any timeout inside Offcut. */
const PATIENCE_MS = 15_000;

/** From the range kept for benchmarks. Limits stay on, and each request is someone else's. */
const anyAddress = () => `198.18.${randomInt(256)}.${randomInt(256)}`;

/** Makes a function that sends one request. It never throws: status 0 is a lost answer. */
export function clientOf(url) {
  return async (method, path, { json, token, password, accept = "*/*", agent } = {}) => {
    const sentAt = Date.now();
    const headers = {
      accept,
      "x-forwarded-for": anyAddress(),
      ...(agent && { "user-agent": agent }),
      ...(json && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(password && { authorization: `Basic ${btoa(`:${password}`)}` }),
    };
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const body = json && JSON.stringify(json);
      const reply = await fetch(url + path, {
        method,
        headers,
        signal,
        redirect: "manual",
        ...(body && { body }),
      });
      return { sentAt, status: reply.status, headers: reply.headers, body: await reply.text() };
    } catch {
      return { sentAt, status: 0, headers: new Headers(), body: "" };
    }
  };
}
