import { expect } from "./expect";
import { linker } from "./linker";
import type { Site } from "./site";

type Subject = { key: string };

/** A member who makes pastes and links, and reads how they are doing. */
export async function watchingMember(site: Site) {
  const member = await linker(site);
  const { visitor, auth } = member;

  async function stats({ key }: Subject) {
    const path = key.startsWith("s/") ? `links/${key.slice(2)}` : `pastes/${key}`;
    const reply = await visitor.get(`/api/v1/${path}/stats`, auth);
    expect(reply).toHaveStatus(200);
    return reply.json;
  }

  return {
    ...member,
    stats,

    async link(fields?: object) {
      const code = await member.shorten(fields);
      return { code, key: `s/${code}` };
    },

    /** Visits are stored in order, so once a last one shows, no earlier one is still to come. */
    async allStored(reader = site.visitor()): Promise<void> {
      const last = await member.create();
      await reader.raw(last);
      await expect.poll(async () => (await stats(last)).total, { timeout: 30_000 }).toBe(1);
    },
  };
}
