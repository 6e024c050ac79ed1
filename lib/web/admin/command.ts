import { Readable } from "node:stream";
import { z } from "zod";
import { backUp } from "@/lib/backup/back-up";
import { changeKey, keyFile } from "@/lib/backup/change-key";
import { checkPastes } from "@/lib/backup/check";
import { sweepStrayObjects } from "@/lib/backup/stray-objects";
import { type Entry, packEntries } from "@/lib/backup/tar";
import { readJson } from "@/lib/http/json-body";
import { type Incoming, pathnameOf, type Reply, toResponse } from "@/lib/http/message";
import { respond, respondJson } from "@/lib/http/respond";
import { secretKeySchema } from "@/lib/platform/settings";
import { handler } from "@/lib/web/handler";
import type { Answered } from "./call";
import { answerAdmin } from "./routes";
import { FAILURE, KEY_FILE_HEADER } from "./storage-json";

async function* orFailure(entries: AsyncIterable<Entry>): AsyncGenerator<Entry> {
  try {
    yield* entries;
  } catch (error) {
    const reason = (error as Error).message.trim().split("\n").at(-1) ?? "";
    yield { name: FAILURE, bytes: Buffer.from(reason) };
  }
}

async function postBackup(): Promise<Reply> {
  const strategy = new ByteLengthQueuingStrategy({ highWaterMark: 1024 * 1024 });
  const tar = Readable.toWeb(packEntries(orFailure(backUp())), { strategy });
  return respond(200, tar as ReadableStream, {
    "content-type": "application/x-tar",
    [KEY_FILE_HEADER]: encodeURIComponent(keyFile() ?? ""),
  });
}

async function putKey(request: Incoming): Answered {
  const body = await readJson(request, z.object({ key: secretKeySchema }));
  return "refused" in body ? body : respondJson(200, { old_key_file: await changeKey(body.key) });
}

async function onStrays(removed: boolean): Promise<Reply> {
  return respondJson(200, { stray_objects: await sweepStrayObjects(removed), removed });
}

/** These are never served over the network: an admin's token must not be worth every paste. */
const COMMANDS_ONLY: Record<string, (request: Incoming) => Answered> = {
  "POST /api/v1/admin/backup": postBackup,
  "PUT /api/v1/admin/secret-key": putKey,
  "GET /api/v1/admin/check": async () => respondJson(200, await checkPastes()),
  "GET /api/v1/admin/stray-objects": () => onStrays(false),
  "DELETE /api/v1/admin/stray-objects": () => onStrays(true),
};

/** For the `offcut` command, whose right comes from its access to the site's data. */
export function answerCommand(request: Request): Promise<Response> {
  const answer = COMMANDS_ONLY[`${request.method} ${pathnameOf(request.url)}`];
  const reply = answer ? handler(answer).reply(request, {}) : answerAdmin(request, "command line");
  return reply.then(toResponse);
}
