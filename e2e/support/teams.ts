import { randomUUID } from "node:crypto";
import { adminApi } from "./admin";
import { expect } from "./expect";
import type { Site } from "./site";

type Someone = { email: string };

/** For the shared site, where teams outlast their tests. */
export const newSlug = (): string => `team-${randomUUID().slice(0, 8)}`;

/** Makes a team as the admin would, and gives the admin's ways to change it. */
export async function newTeam(site: Site, slug = newSlug(), members: Someone[] = [], name = "") {
  async function ask(method: string, path = "", body?: object): Promise<void> {
    expect(await adminApi(site)(method, `/teams/${slug}${path}`, body)).toHaveStatus(204);
  }
  const add = ({ email }: Someone) => ask("PUT", `/members/${email}`);

  await ask("PUT", "", name ? { name } : undefined);
  for (const member of members) await add(member);
  return {
    slug,
    add,
    remove: ({ email }: Someone) => ask("DELETE", `/members/${email}`),
    disband: () => ask("DELETE"),
  };
}
