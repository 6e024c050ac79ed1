import { randomUUID } from "node:crypto";
import { apiMember } from "./api-member";
import { expect } from "./expect";
import type { Site } from "./site";
import { CRON_SECRET } from "./test";
import { bearer } from "./visitor";

/** No test follows a redirect, so nothing is ever asked of a target. */
export const TARGET = "https://example.com/a/long/address?b=1#c";

export const newAlias = (): string => `go-${randomUUID().slice(0, 13)}`;

/** A new member, as a program that makes short links. */
export async function linker(site: Pick<Site, "visitor">) {
  const member = await apiMember(site);
  const api = (method: string, path: string, body?: object) =>
    member.visitor.send(method, `/api/v1/links${path}`, member.auth, body && JSON.stringify(body));
  const tryShorten = (fields: object = {}) => api("POST", "", { url: TARGET, ...fields });
  return {
    ...member,
    api,
    tryShorten,

    /** Gives the code. */
    async shorten(fields?: object): Promise<string> {
      const reply = await tryShorten(fields);
      expect(reply).toHaveStatus(201);
      return reply.json.link_id;
    },
  };
}

/** Visits the link, each time from a new address and after a scan, until it has this status. */
export function linkBecomes(site: Site, code: string, status: number) {
  async function visit(): Promise<number> {
    for (const job of ["scan", "safe-browsing"])
      expect(await site.visitor().get(`/api/cron/${job}`, bearer(CRON_SECRET))).toHaveStatus(200);
    return (await site.visitor().get(`/s/${code}`)).status;
  }
  return expect.poll(visit, { message: code, intervals: [250] }).toBe(status);
}
