import { Readable } from "node:stream";
import { match } from "path-to-regexp";
import { z } from "zod";
import { backUp } from "@/lib/backup/back-up";
import { changeKey, keyFile } from "@/lib/backup/change-key";
import { checkPastes } from "@/lib/backup/check";
import { sweepStrayObjects } from "@/lib/backup/stray-objects";
import { type Entry, packEntries } from "@/lib/backup/tar";
import { readJson } from "@/lib/http/json-body";
import { type Incoming, pathnameOf, type Reply, toResponse } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { respond, respondJson } from "@/lib/http/respond";
import { secretKeySchema } from "@/lib/platform/settings";
import { type AdminRoute, NO_SUCH_ROUTE } from "@/lib/web/admin/admin-route";
import { FAILURE, KEY_FILE_HEADER } from "@/lib/web/admin/storage-json";
import { handler } from "@/lib/web/handler";

type Answered = Promise<Reply | Refusal>;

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

/** The folders of app/api/v1/admin, filled in by scripts/build.js. */
declare const ADMIN_FOLDERS: string[];

async function answerByFolder(request: Incoming): Answered {
  for (const folder of ADMIN_FOLDERS) {
    const pattern = `/api/v1/admin/${folder.replaceAll(/\[(\w+)]/g, ":$1")}`;
    const found = match(pattern)(pathnameOf(request.url));
    if (!found) continue;
    const route = (await import(`../app/api/v1/admin/${folder}/route.ts`)) as AdminRoute;
    const answer = route.GET.answers[request.method];
    return answer?.(request, "command line", found.params) ?? NO_SUCH_ROUTE;
  }
  return NO_SUCH_ROUTE;
}

/** The admin API for the `offcut` command, whose right comes from its access to the site's data. */
export function answerCommand(request: Request): Promise<Response> {
  const answer = COMMANDS_ONLY[`${request.method} ${pathnameOf(request.url)}`] ?? answerByFolder;
  return handler(answer).reply(request, {}).then(toResponse);
}
