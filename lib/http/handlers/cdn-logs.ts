import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { storeVisits } from "@/lib/analytics/store";
import { bearsSecret } from "@/lib/http/auth/operator";
import { readBody } from "@/lib/http/input/body";
import { LARGEST_LOG, readCdnLog } from "@/lib/http/input/cdn-log";
import type { Incoming } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { handler, respondJson } from "@/lib/http/respond";
import { invalid } from "@/lib/pastes/refusal";
import { platform } from "@/lib/platform/platform";

const TOO_LARGE = { refused: "log_too_large", maxBytes: LARGEST_LOG } as const;

async function unpackedBody(request: Incoming): Promise<Buffer | Refusal> {
  const body = await readBody(request, { cap: LARGEST_LOG, maxBytes: LARGEST_LOG });
  if ("refused" in body) return body.refused === "too_large" ? TOO_LARGE : body;
  // Told by its first bytes, since not every sender says that it has compressed.
  if (body[0] !== 0x1f || body[1] !== 0x8b) return body;
  return promisify(gunzip)(body, { maxOutputLength: LARGEST_LOG }).catch(
    ({ code }: NodeJS.ErrnoException) =>
      code === "ERR_BUFFER_TOO_LARGE" ? TOO_LARGE : invalid("The gzip is damaged or cut off."),
  );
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
