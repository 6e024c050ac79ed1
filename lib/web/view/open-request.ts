import { anyActorOf, browserActorOf } from "@/lib/http/caller";
import { type HeaderSource, isForeignSubresource, isShellClient } from "@/lib/http/client";
import { keyProofIn, offeredPassword } from "@/lib/http/credentials";
import type { Incoming } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import type { Actor, Reader } from "@/lib/pastes/actor";
import { keyOf } from "@/lib/pastes/key";
import { type OpenedPaste, type OpenOptions, openPaste } from "@/lib/pastes/open";
import { explainAbsence } from "@/lib/web/explain-absence";
import { countOpening, isVisit } from "@/lib/web/visits";
import { nearbyFirst } from "./nearby-first";

/** Whoever sent the request, with any password or proof of a key that they offered. */
export async function readerOf(
  headers: HeaderSource,
  actorOf = anyActorOf,
): Promise<Reader | Refusal> {
  if (isForeignSubresource(headers)) return { refused: "foreign_request" };
  const actor = await actorOf(headers);
  return "refused" in actor
    ? actor
    : { ...actor, password: offeredPassword(headers), keyProof: keyProofIn(headers) };
}

/** Opens the paste that a path segment names, for whoever sent the request. */
export async function openRequested(
  { headers }: Pick<Incoming, "headers">,
  segment: string,
  options?: OpenOptions,
): Promise<OpenedPaste | Refusal> {
  const key = keyOf(segment);
  const nearby = await nearbyFirst(headers, (actor) => openPaste(key, actor, options));
  if (nearby) return nearby;
  const reader = await readerOf(headers);
  if ("refused" in reader) return reader;
  const outcome = await openPaste(key, reader, options);
  return "refused" in outcome ? explainAbsence(outcome, key, reader) : outcome;
}

/** The same, for a route where a GET is a visit. */
export async function openVisited(
  request: Incoming,
  segment: string,
  options?: OpenOptions,
): Promise<OpenedPaste | Refusal> {
  const outcome = await openRequested(request, segment, options);
  // One download can be many ranges.
  if (isVisit(request) && !request.headers.get("range")) countOpening(outcome, request.headers);
  return outcome;
}

/** For routes where a bearer token may be meant for someone else, so that a wrong one is no error. */
export async function memberOrGuestOf(headers: HeaderSource): Promise<Actor> {
  const actor = await anyActorOf(headers);
  return "refused" in actor ? browserActorOf(headers) : actor;
}

/**
 * A frame shows everyone the same: only what needs nothing but its link. Who is asking decides just
 * whose budget pays, and whether a closed site lets them in.
 */
export async function openEmbedded(
  headers: HeaderSource,
  segment: string,
): Promise<OpenedPaste | Refusal> {
  if (isForeignSubresource(headers)) return { refused: "foreign_request" };
  const key = keyOf(segment);
  const nearby = await nearbyFirst(headers, (actor) => openPaste(key, actor));
  if (nearby) return nearby;
  const { member, ...actor } = await memberOrGuestOf(headers);
  return openPaste(key, { ...actor, bystander: member?.id });
}

/** Link previews look like browsers, or like nothing known. Only a shell's GET is surely a reader. */
export const shellIntent = (request: Incoming): OpenOptions["intent"] =>
  request.method === "GET" && isShellClient(request.headers) ? "shell" : undefined;
