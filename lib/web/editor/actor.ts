import { browserActorOf } from "@/lib/http/caller";
import type { HeaderSource } from "@/lib/http/client";
import { isFromEditor } from "@/lib/http/cross-origin";
import type { Refusal } from "@/lib/http/problems";
import type { Actor } from "@/lib/pastes/actor";

/** The sender of a change, by their cookie, provided that one of our own pages sent it. */
export async function editorActorOf(headers: HeaderSource): Promise<Actor | Refusal> {
  return isFromEditor(headers) ? browserActorOf(headers) : { refused: "foreign_request" };
}
