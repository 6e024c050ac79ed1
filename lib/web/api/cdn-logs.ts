import { storeVisits } from "@/lib/analytics/store";
import { readBody, unpack } from "@/lib/http/body";
import type { Incoming } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { respondJson } from "@/lib/http/respond";
import { platform } from "@/lib/platform/platform";
import { bearsSecret } from "@/lib/web/auth/operator";
import { handler } from "@/lib/web/handler";
import { LARGEST_LOG, readCdnLog } from "./cdn-log";

const LIMIT = { cap: LARGEST_LOG, maxBytes: LARGEST_LOG };
const TOO_LARGE = { refused: "log_too_large", maxBytes: LARGEST_LOG } as const;

async function unpackedBody(request: Incoming): Promise<Buffer | Refusal> {
  const sent = await readBody(request, LIMIT);
  // Not every sender says that it has compressed, but its first bytes do.
  const isGzip = !("refused" in sent) && sent[0] === 0x1f && sent[1] === 0x8b;
  const body = isGzip ? await unpack(request, sent, LIMIT) : sent;
  return "refused" in body && body.refused === "too_large" ? TOO_LARGE : body;
}

export const ingestCdnLog = handler(async (request) => {
  const { settings, keyring } = platform();
  if (!bearsSecret(request.headers, settings.CDN_LOG_TOKEN)) return { refused: "bad_token" };
  const log = await unpackedBody(request);
  if ("refused" in log) return log;

  const { tallies, receipt } = await readCdnLog(log);
  const digest = Buffer.from(await crypto.subtle.digest("SHA-256", new Uint8Array(log)));
  // Keyed, or the address in a short batch could be found by trying them all.
  await storeVisits(keyring.pseudonym("cdn-log", digest.toString("hex")), tallies);
  return respondJson(200, receipt);
});
