import { randomInt, randomUUID } from "node:crypto";
import { adminApi } from "./admin";
import { expect } from "./expect";
import type { Site } from "./site";
import type { Paste, Visitor } from "./visitor";

/** Made up, in the commonest shape of a leaked list. */
export function credentialList(): string {
  const hosts = ["gmail.com", "yahoo.com", "outlook.com"];
  const entry = (_, n: number) =>
    `user${randomUUID().slice(0, 6)}@${hosts[n % 3]}:Pw${randomUUID().slice(0, 7)}!`;
  return Array.from({ length: 200 }, entry).join("\n");
}

export const report = (
  visitor: Visitor,
  { key }: Pick<Paste, "key">,
  fields: object = { reason: "spam" },
) => visitor.send("POST", `/api/v1/pastes/${key}/reports`, {}, JSON.stringify(fields));

/** Three readers, each on a network of their own, report the paste, which hides it. */
export async function hideByReports(site: Site, key: string): Promise<void> {
  for (const reader of [1, 2, 3]) {
    const visitor = site.visitor(`2001:db8:${randomInt(0x1000).toString(16)}${reader}::1`);
    expect(await report(visitor, { key })).toHaveStatus(202);
  }
}

export async function caseOf(site: Site, { key }: Pick<Paste, "key">) {
  const { json } = await adminApi(site)("GET", "/queue?limit=200");
  return json.items.find(({ paste_id }) => paste_id === key);
}

/** Waits until a stranger's raw read has this status, at an address whose budgets are fresh. */
export const becomes = (site: Site, paste: Pick<Paste, "key">, status: number) =>
  expect.poll(async () => (await site.visitor().raw(paste)).status).toBe(status);
