import Pbf from "pbf";
import { platform } from "@/lib/platform/platform";

export type Listing = { hash: string; threats: string[] };
type SearchReply = { listings: Listing[]; cacheSeconds: number };

const THREATS: Record<number, string> = {
  1: "malware",
  2: "phishing",
  3: "unwanted software",
  4: "a harmful app",
};

// The service answers in protocol buffers alone, though its reference shows JSON. The numbers are
// those of SearchHashesResponse in google/security/safebrowsing/v5/safebrowsing.proto.
function readReply(field: number, reply: SearchReply, message: Pbf): void {
  if (field === 1) reply.listings.push(message.readMessage(readListing, { hash: "", threats: [] }));
  if (field === 2) message.readMessage(readDuration, reply);
}

function readDuration(field: number, reply: SearchReply, message: Pbf): void {
  if (field === 1) reply.cacheSeconds = message.readVarint();
}

function readListing(field: number, listing: Listing, message: Pbf): void {
  if (field === 1) listing.hash = Buffer.from(message.readBytes()).toString("hex");
  if (field !== 2) return;
  const { type, hasAttributes } = message.readMessage(readDetail, {
    type: 0,
    hasAttributes: false,
  });
  const threat = THREATS[type];
  // An attribute marks a trial entry, one for frames only, or one too new to understand.
  if (threat && !hasAttributes) listing.threats.push(threat);
}

function readDetail(
  field: number,
  detail: { type: number; hasAttributes: boolean },
  message: Pbf,
): void {
  if (field === 1) detail.type = message.readVarint();
  if (field === 2) detail.hasAttributes = true;
}

/** Asks which listed hashes start with these prefixes: four bytes each, in hex. */
export async function searchHashes(prefixes: string[], signal: AbortSignal): Promise<SearchReply> {
  const { SAFE_BROWSING_URL, SAFE_BROWSING_KEY } = platform().settings;
  if (!SAFE_BROWSING_KEY) throw new Error("SAFE_BROWSING_KEY is not set");
  const query = new URLSearchParams({ key: SAFE_BROWSING_KEY });
  for (const prefix of prefixes) {
    query.append("hashPrefixes", Buffer.from(prefix, "hex").toString("base64"));
  }

  const base = SAFE_BROWSING_URL.replace(/\/$/, "");
  const response = await fetch(`${base}/v5/hashes:search?${query.toString()}`, { signal });
  const body = new Uint8Array(await response.arrayBuffer());
  const type = response.headers.get("content-type");
  if (!response.ok || !type?.includes("protobuf")) {
    throw new Error(`Safe Browsing gave no verdict: status ${response.status}, type ${type}`);
  }
  return new Pbf(body).readFields<SearchReply>(readReply, { listings: [], cacheSeconds: 0 });
}
