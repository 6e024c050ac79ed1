import { z } from "zod";
import { outOfScope } from "@/lib/accounts/scopes";
import { readBody } from "@/lib/http/body";
import { authorOf, guestActorOf } from "@/lib/http/caller";
import type { HeaderSource } from "@/lib/http/client";
import { bearerToken, keyProofIn } from "@/lib/http/credentials";
import { readJson } from "@/lib/http/json-body";
import { isMultipart } from "@/lib/http/multipart";
import { originOf } from "@/lib/http/origin";
import type { Refusal } from "@/lib/http/problems";
import { respondJson } from "@/lib/http/respond";
import { readQuery } from "@/lib/http/validate";
import type { Actor } from "@/lib/pastes/actor";
import { NEVER_LIVE } from "@/lib/pastes/encrypted";
import { admitAppend, appendTo, isLive } from "@/lib/pastes/live/append";
import { finishPaste } from "@/lib/pastes/live/finish";
import { findAuthored, lookUpAsAuthor } from "@/lib/pastes/look-up";
import { AUTHOR_ONLY, isLeftToTeam } from "@/lib/pastes/rights";
import { invalid } from "@/lib/pastes/refusal";
import type { PasteRow } from "@/lib/pastes/rows";
import { explainAbsence } from "@/lib/web/explain-absence";
import { offsetQuery } from "@/lib/web/view/follow";
import { detailsJson } from "./paste-json";
import { aboutPaste } from "./subject";

/** Its envelope would become part of the text, which cannot be taken back. */
const NOT_A_FORM = invalid("Send the bytes themselves, not a form. With curl, use --data-binary.");

export const appendedSchema = z.object({ size: z.int().describe("Of the whole text, in bytes") });

export const finishBody = z
  .strictObject({
    // On Windows a crash ends with a code such as 0xC0000005.
    exit_code: z.int().nullish().describe("The command's"),
    duration_seconds: z
      .number()
      .min(0)
      .max(1e9)
      .optional()
      .describe("How long it ran; by default, the time since the create"),
  })
  .default({});

/** A repeated finish answers with the details, which must not show what was changed since. */
const isWorkOf = (tokenId: string, row: PasteRow): boolean =>
  row.run?.tokenId === tokenId && (row.revision === 1 || isLive(row));

/** Most writers hold the delete token, which spares each append the query for a member. */
async function findWritten(
  headers: HeaderSource,
  key: string,
): Promise<{ paste: PasteRow; writer: Actor } | Refusal> {
  const holder = { ...guestActorOf(headers), deleteToken: bearerToken(headers) };
  const held = await findAuthored(key, holder);
  if (held) return { paste: held, writer: holder };
  const writer = await authorOf(headers, "create");
  if ("refused" in writer) return writer;
  const narrowToken = writer.member?.narrowToken;
  if (narrowToken) {
    const own = await findAuthored(key, writer, (row) => isWorkOf(narrowToken.id, row));
    return own ? { paste: own, writer } : outOfScope(narrowToken.scope);
  }
  const paste = await lookUpAsAuthor(key, writer, writer.deleteToken);
  if ("refused" in paste) return explainAbsence(paste, key, writer);
  // A writer passes no password, and writes in the author's name.
  return isLeftToTeam(paste) ? AUTHOR_ONLY : { paste, writer };
}

export const serveAppend = aboutPaste(async (request, key) => {
  const found = await findWritten(request.headers, key);
  if ("refused" in found) return found;
  const query = readQuery(request.url, offsetQuery);
  if ("refused" in query) return query;
  if (isMultipart(request.headers.get("content-type") ?? "")) return NOT_A_FORM;
  if (keyProofIn(request.headers) !== undefined) return NEVER_LIVE;
  const paste = await admitAppend(found.paste, found.writer);
  if ("refused" in paste) return paste;
  const maxBytes = paste.liveFile.maxSize;
  const bytes = await readBody(request, { cap: maxBytes, maxBytes });
  const appended = "refused" in bytes ? bytes : await appendTo(paste, query.offset, bytes);
  return "refused" in appended ? appended : respondJson(200, appended);
});

export const serveFinish = aboutPaste(async (request, key) => {
  const found = await findWritten(request.headers, key);
  if ("refused" in found) return found;
  const body = await readJson(request, finishBody);
  if ("refused" in body) return body;
  const said = { exitCode: body.exit_code ?? null, seconds: body.duration_seconds };
  const paste = await finishPaste(found.paste, said, found.writer);
  return "refused" in paste
    ? paste
    : respondJson(200, detailsJson(paste, originOf(request.headers)));
});
