import { LRUCache } from "lru-cache";
import { guestActorOf } from "@/lib/http/caller";
import type { HeaderSource } from "@/lib/http/client";
import { bearerToken } from "@/lib/http/credentials";
import { shareOf } from "@/lib/pastes/actor";
import { mostEntries } from "@/lib/platform/most-entries";
import { hashToken } from "@/lib/platform/token";

/** Whose share of the pools a request uses. */
export type Sender = { share: string; recognise(memberId: string): void };

/**
 * A request is let in before the database is asked who sent it. So the gateway remembers whose each
 * token and cookie turned out to be. That only chooses a queue, and never opens anything. One that has
 * stopped working is not recognised again, so it soon loses its place in the member's share.
 */
const memberIds = new LRUCache<string, string>({ ...mostEntries(20_000), ttl: 10 * 60 * 1000 });

function credentialIn(headers: HeaderSource): string | undefined {
  const sent =
    bearerToken(headers) ?? /offcut\.session=([^;]+)/.exec(headers.get("cookie") ?? "")?.[1];
  return sent && hashToken(sent).toString("base64");
}

export function senderOf(headers: HeaderSource): Sender {
  const { network } = guestActorOf(headers);
  const credential = credentialIn(headers);
  const sender: Sender = {
    share: shareOf(network, credential && memberIds.get(credential)),
    recognise(memberId) {
      if (credential) memberIds.set(credential, memberId);
      sender.share = shareOf(network, memberId);
    },
  };
  return sender;
}
