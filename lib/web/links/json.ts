import { z } from "zod";
import type { Link } from "@/lib/links/link";
import { linkFields } from "@/lib/links/manage";
import { pagePath } from "@/lib/pastes/paths";

export const newLinkBody = z.strictObject({
  url: linkFields.target.describe("Where it leads: an http or https address"),
  alias: linkFields.alias.describe("3 to 64 letters, digits, - or _; a random code if left out"),
  ttl_seconds: linkFields.ttlSeconds.describe(
    "From now; null is never, as for a new link without it",
  ),
});

export const linkChangesBody = newLinkBody.omit({ alias: true }).partial();

export const linkSchema = z.object({
  link_id: z.string(),
  short_url: z.url(),
  url: z.url().describe("Where it leads"),
  created_at: z.iso.datetime(),
  expires_at: z.iso.datetime().nullable(),
  hidden: z.boolean().describe("Taken down; it answers 451"),
  hidden_reason: z.string().nullable(),
});

export const linksSchema = z.object({
  items: z.array(linkSchema.extend({ visits: z.int() })),
  next_cursor: z.string().nullable(),
});

export const linkJson = (link: Link, origin: string): z.infer<typeof linkSchema> => ({
  link_id: link.code,
  short_url: origin + pagePath(link.key),
  url: link.target,
  created_at: link.createdAt.toISOString(),
  expires_at: link.expiresAt?.toISOString() ?? null,
  hidden: link.hidden,
  hidden_reason: link.hiddenReason,
});
