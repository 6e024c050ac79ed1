import { z } from "zod";
import type { MemberActor } from "@/lib/pastes/actor";
import { createPaste, randomKeys } from "@/lib/pastes/create";
import { createOnce } from "@/lib/pastes/create-once";
import { detailsOf } from "@/lib/pastes/details";
import type { Draft } from "@/lib/pastes/draft";
import { isLinkKey, LINK_PREFIX, randomBase62 } from "@/lib/pastes/key";
import { findOwn } from "@/lib/pastes/look-up";
import { DEFAULTS, OPTIONS } from "@/lib/pastes/options";
import type { ReviseRefusal } from "@/lib/pastes/refusal";
import { removeOwnPastes } from "@/lib/pastes/remove";
import { revisePaste } from "@/lib/pastes/revise";
import {
  findOwnPastes,
  type ListRefusal,
  type Progress,
  type SearchFilter,
} from "@/lib/search/search";
import { forLink, type Link, linkKeyOf, linkOf, type LinkRefusal } from "./link";
import { type OwnSite, targetField, vetTarget } from "./target";

const CODE_LENGTH = 7;

export const linkFields = {
  target: targetField,
  alias: z
    .string()
    .refine((alias) => isLinkKey(linkKeyOf(alias)), "must be 3 to 64 letters, digits, - or _")
    .nullish(),
  ttlSeconds: OPTIONS.ttlSeconds.rule(z).optional(),
};

type LinkDraft = { target: URL; alias?: string | null; ttlSeconds?: number | null };

export type Linker = MemberActor & OwnSite;

type Outcome = Promise<Link | LinkRefusal | ReviseRefusal>;

export async function findOwnLink(code: string, ownerId: string): Outcome {
  const row = await findOwn(linkKeyOf(code), { id: ownerId }, isLinkKey);
  return "refused" in row ? forLink(row) : linkOf(detailsOf(row, []));
}

export async function createLink(
  { target, alias, ttlSeconds = null }: LinkDraft,
  linker: Linker,
  idempotencyKey?: string,
): Outcome {
  const draft: Draft & Pick<LinkDraft, "alias"> = {
    ...DEFAULTS,
    files: [{ content: target.href, language: "text" }],
    title: target.href,
    ttlSeconds,
    // Never null, so that no paste passes for a repeat of the link.
    alias: alias ?? "",
  };
  const keys = alias ? [linkKeyOf(alias)] : randomKeys(() => linkKeyOf(randomBase62(CODE_LENGTH)));
  const created = await createOnce(draft, linker, idempotencyKey, async (options) => {
    const refusal = await vetTarget(target, linker);
    return refusal ?? createPaste(draft, linker, { ...options, keys });
  });
  if ("refused" in created) return created;
  const { key, createdAt, expiresAt } = created;
  const unhidden = { hidden: false, hiddenReason: null, caching: null };
  return linkOf({ ...unhidden, key, title: target.href, createdAt, expiresAt });
}

/** What is absent stays as it is. */
export async function changeLink(
  code: string,
  { target, ttlSeconds }: Partial<Omit<LinkDraft, "alias">>,
  linker: Linker,
): Outcome {
  const refusal = target && (await vetTarget(target, linker));
  if (refusal) return refusal;
  const changes = { content: target?.href, title: target?.href, ttlSeconds };
  const revised = await revisePaste(linkKeyOf(code), changes, linker, isLinkKey);
  return "refused" in revised ? forLink(revised) : linkOf(revised);
}

/** Its code stays taken. */
export async function removeLink(code: string, ownerId: string): Promise<LinkRefusal | undefined> {
  const key = linkKeyOf(code);
  const removed = isLinkKey(key) && (await removeOwnPastes({ id: ownerId }, [key]));
  return removed ? undefined : { refused: "no_such_link" };
}

/** Newest first. `query` is matched against the alias and the target. A short URL stands for its alias. */
export async function listLinks(
  actor: MemberActor & Pick<OwnSite, "origin">,
  filter: Pick<SearchFilter, "query" | "after" | "limit">,
): Promise<(Progress & { links: Link[] }) | ListRefusal> {
  const { origin } = actor;
  const query = filter.query
    ?.replaceAll(`${origin}/${LINK_PREFIX}`, "")
    .replaceAll(`${new URL(origin).host}/${LINK_PREFIX}`, "");
  const found = await findOwnPastes(actor, { ...filter, query, links: true });
  if ("refused" in found) return found;
  const { pastes, ...progress } = found;
  return { ...progress, links: pastes.map(linkOf) };
}
