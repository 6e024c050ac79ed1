import { type AuthorNotes, authorNotes } from "@/lib/abuse/author-notes";
import { authorOf, guestActorOf } from "@/lib/http/caller";
import type { HeaderSource } from "@/lib/http/client";
import type { Reply } from "@/lib/http/message";
import { originOf } from "@/lib/http/origin";
import type { Refusal } from "@/lib/http/problems";
import { respondJson } from "@/lib/http/respond";
import type { Actor } from "@/lib/pastes/actor";
import { inspectPaste } from "@/lib/pastes/open";
import { ownerOptionsJson } from "@/lib/pastes/options";
import { explainAbsence } from "@/lib/web/explain-absence";
import { readerOf } from "@/lib/web/view/open-request";
import { detailsJson, notesJson } from "./paste-json";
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
      ...(paste.forOwner && ownerOptionsJson(paste.forOwner)),
      ...(notes && notesJson(notes)),
    });
  }
  return notes?.hiddenReason
    ? { refused: "hidden_with_reason", reason: notes.hiddenReason, upheld: notes.upheldAt !== null }
    : paste;
}

/** With the owner's token or the delete token, the details also say what the scanners found. */
export const serveDetails = aboutPaste(async ({ headers }, key) => {
  const author = await authorOf(headers, "read");
  if ("refused" in author)
    return author.refused === "bad_token" ? details(headers, key, guestActorOf(headers)) : author;

  const notes = await authorNotes(key, author, author.deleteToken);
  if (!("refused" in notes)) return details(headers, key, author, notes);
  if (notes.refused !== "wrong_token" && notes.refused !== "author_only")
    return explainAbsence(notes, key, author);
  return author.member ? details(headers, key, author) : { refused: "bad_token" };
});
