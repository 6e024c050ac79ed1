import { z } from "zod";
import { isShellClient } from "@/lib/http/client";
import { cacheHeaders, fileHeaders, type HeaderValues, transformable } from "@/lib/http/headers";
import { respond } from "@/lib/http/respond";
import { readQuery } from "@/lib/http/validate";
import { keyOf } from "@/lib/pastes/key";
import { type Followed, followPaste } from "@/lib/pastes/live/follow";
import { explainAbsence } from "@/lib/web/explain-absence";
import { handler, turnAway } from "@/lib/web/handler";
import { wholeNumber } from "./excerpt-query";
import { readerOf } from "./open-request";

export const offsetQuery = z.object({ offset: wholeNumber((int) => int.min(0)) });

function stateHeaders(paste: Followed): HeaderValues {
  const {
    run,
    pass,
    revision,
    maxSize,
    expiresAt,
    files: [file],
  } = paste;
  const { live = false, exitCode, seconds, abandoned } = run ?? {};
  const values = {
    ...(file && fileHeaders(file)),
    "x-live": Number(live),
    "x-size": file?.size,
    "x-max-size": maxSize,
    "x-expires-at": expiresAt?.toISOString() ?? "never",
    "x-revision": revision,
    "x-exit-code": exitCode,
    "x-duration": seconds,
    "x-abandoned": abandoned ? 1 : null,
    "x-pass": pass,
  };
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) =>
      value === null || value === undefined ? [] : [[name, String(value)]],
    ),
  );
}

/** What follows an offset. Watchers who have as much as each other share one cached answer. */
export const serveFollowing = handler<{ key: string }>(async (request, segment) => {
  const { url, headers } = request;
  const query = readQuery(url, offsetQuery);
  if ("refused" in query) return query;
  const reader = await readerOf(headers);
  if ("refused" in reader) return reader;
  const key = keyOf(segment.key);
  const pass = headers.get("x-pass") ?? undefined;
  const paste = await followPaste(key, { ...reader, pass }, query.offset);
  if ("refused" in paste) {
    const reply = turnAway(request, await explainAbsence(paste, key, reader));
    // A challenge would make the browser cover a watcher's page with a dialog.
    if (!isShellClient(headers)) delete reply.headers["www-authenticate"];
    return reply;
  }
  const caching = cacheHeaders(paste.caching);
  return respond(200, paste.bytes, {
    ...stateHeaders(paste),
    ...caching,
    "cache-control": transformable(caching?.["cache-control"]),
    "accept-ranges": "none",
    vary: "Accept-Encoding",
  });
});
