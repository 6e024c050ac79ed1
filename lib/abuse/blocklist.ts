import { domainToASCII } from "node:url";
import { z } from "zod";
import { cleanLabel } from "@/lib/pastes/names";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { platform } from "@/lib/platform/platform";
import { audit } from "./audit";
import { restrict } from "./restrict";
import type { Blocklist } from "./scanners/finding";

const KINDS = ["word", "domain", "hash"] as const;

const lowerLine = z
  .string()
  .max(300)
  .transform((value) => cleanLabel(value)?.toLowerCase() ?? "");

/** A pasted link stands for its host. */
const hostOf = (value: string): string =>
  domainToASCII(value.replace(/^(\w+:\/\/|\*\.)/, "").split(/[/:?#]/)[0] ?? "");

export const blockedEntry = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("word"),
    value: lowerLine.refine((word) => word.length > 1, "must have 2 characters or more"),
  }),
  z.strictObject({
    kind: z.literal("domain"),
    value: lowerLine
      .transform(hostOf)
      .refine((host) => host.includes("."), "must be a domain such as example.com"),
  }),
  z.strictObject({
    kind: z.literal("hash"),
    value: lowerLine.refine(
      (hash) => /^[\da-f]{64}$/.test(hash),
      "must be a SHA-256 in hexadecimal",
    ),
  }),
]);

export type BlockedEntry = z.output<typeof blockedEntry>;

const ON_THE_LIST = { kind: { in: [...KINDS] } };

/** Newest first. */
export async function listBlocked(): Promise<BlockedEntry[]> {
  const rows = await platform().db.restriction.findMany({
    where: ON_THE_LIST,
    orderBy: { createdAt: "desc" },
    select: { kind: true, value: true },
  });
  return rows as BlockedEntry[];
}

/** Holds for pastes made, edited or reported from now on. */
export async function block(entry: BlockedEntry & { label?: string }, by: string): Promise<void> {
  if (await restrict(entry, by)) await audit(by, `block ${entry.kind}`, entry.value);
}

export async function unblock({ kind, value }: BlockedEntry, by: string): Promise<void> {
  const { count } = await platform().db.restriction.deleteMany({ where: { kind, value } });
  if (count > 0) await audit(by, `unblock ${kind}`, value);
}

const loaded = oncePerProcess<{ blocklist?: Blocklist }>("blocklist", () => ({}));

/** Read in full only when it has changed. */
export async function currentBlocklist(): Promise<Blocklist> {
  const { _count, _max } = await platform().db.restriction.aggregate({
    where: ON_THE_LIST,
    _count: true,
    _max: { createdAt: true },
  });
  const version = `${_count} ${_max.createdAt?.getTime()}`;
  if (loaded.blocklist?.version === version) return loaded.blocklist;

  const entries = await listBlocked();
  const valuesOf = (wanted: string): string[] =>
    entries.filter(({ kind }) => kind === wanted).map(({ value }) => value);
  return (loaded.blocklist = {
    version,
    words: valuesOf("word"),
    domains: valuesOf("domain"),
    hashes: valuesOf("hash"),
  });
}
