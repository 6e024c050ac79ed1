import { type AuthorNotes, authorNotes } from "@/lib/abuse/author-notes";
import { authorOf, strangerOf } from "@/lib/http/caller";
import type { HeaderSource } from "@/lib/http/client";
import { explainAbsence } from "@/lib/http/explain-absence";
import type { Reply } from "@/lib/http/message";
import { readerOf } from "@/lib/http/open-request";
import { originOf } from "@/lib/http/origin";
import { detailsJson, notesJson } from "@/lib/http/paste-json";
import type { Refusal } from "@/lib/http/problems";
import { respondJson } from "@/lib/http/respond";
import type { Actor } from "@/lib/pastes/actor";
import { inspectPaste } from "@/lib/pastes/open";
import { aboutPaste } from "./subject";

async function details(
  headers: HeaderSource,
  key: string,
  actor: Actor,
  notes?: AuthorNotes,
): Promise<Reply | Refusal> {
  const reader = await readerOf(headers, async () => actor);
  const paste = "refused" in reader ? reader : await inspectPaste(key, reader);
  if (!("refused" in paste)) {
    return respondJson(200, {
      ...detailsJson(paste, originOf(headers)),
      ...(notes && notesJson(notes)),
    });
  }
  return notes?.hiddenReason
    ? { refused: "hidden_with_reason", reason: notes.hiddenReason, upheld: notes.upheldAt !== null }
    : paste;
}

/** With the owner's token or the delete token, the details also say what the scanners found. */
export const serveDetails = aboutPaste(async ({ headers }, key) => {
  const author = await authorOf(headers);
  if ("refused" in author) return details(headers, key, strangerOf(headers));

  const notes = await authorNotes(key, author, author.deleteToken);
  if (!("refused" in notes)) return details(headers, key, author, notes);
  if (notes.refused !== "wrong_token") return explainAbsence(notes, key, author);
  return author.member ? details(headers, key, author) : { refused: "bad_token" };
});
