import type { HeaderSource } from "@/lib/http/client";
import { isFromEditor } from "@/lib/http/cross-origin";
import { originOf } from "@/lib/http/origin";
import type { Refusal } from "@/lib/http/problems";
import type { Limited } from "@/lib/limits/limits";
import type { Actor } from "@/lib/pastes/actor";
import { type Created, createPaste } from "@/lib/pastes/create";
import { createdUnder, createOnce, turnedAway } from "@/lib/pastes/create-once";
import type { Draft } from "@/lib/pastes/draft";
import { provesKey } from "@/lib/pastes/encrypted";
import { findUnexpired } from "@/lib/pastes/look-up";
import { pagePath } from "@/lib/pastes/paths";
import { type Gate, protectionOfRow } from "@/lib/pastes/protection";
import type { PasteRow } from "@/lib/pastes/rows";
import { EARLIER_PROOF_HEADER } from "./editor-content";

// A form keeps its key until it gets an answer, and its text may change between tries. So each
// different draft that it sends takes the next of a series of idempotency keys.

const MOST_DRAFTS = 20;

/** A paste that a form made, with what its author needs to delete it. */
export type FormPaste = Gate & {
  key: string;
  url: string;
  deleteToken: string;
  /** Null for a burn or password paste. */
  title: string | null;
  createdAt: string;
  expiresAt: string | null;
  /** It is encrypted under the key that the form still has. One from before a reload is not. */
  keyFits?: boolean;
};

/** No header holds a line break, so a form's key reaches nothing that a program made. */
const seriesOf = (formKey: string | undefined): string[] =>
  formKey ? Array.from({ length: MOST_DRAFTS }, (_, index) => `${formKey}\n${index}`) : [];

export const formTurnedAway = (actor: Actor, formKey?: string): Promise<Limited | undefined> =>
  turnedAway(actor, seriesOf(formKey)[0]);

async function findRemaining({ key }: Created): Promise<PasteRow | undefined> {
  const row = await findUnexpired(key);
  return row?.state === "burned" ? undefined : row;
}

/** Those that are still there, oldest first. */
export async function pastesOfForm(
  formKey: string | undefined,
  actor: Actor,
  headers: HeaderSource,
): Promise<FormPaste[]> {
  const pastes: FormPaste[] = [];
  for (const idempotencyKey of seriesOf(formKey)) {
    const created = await createdUnder(idempotencyKey, actor);
    if (!created) break;
    const row = await findRemaining(created);
    if (!row) continue;
    const { gate, gated } = protectionOfRow(row);
    pastes.push({
      key: row.key,
      url: originOf(headers) + pagePath(row.key),
      deleteToken: created.deleteToken,
      title: gated ? null : row.title,
      ...gate,
      keyFits: provesKey(row, headers.get(EARLIER_PROOF_HEADER) ?? undefined),
      createdAt: row.createdAt.toISOString(),
      expiresAt: row.expiresAt?.toISOString() ?? null,
    });
  }
  return pastes;
}

/** The draft's paste, which an earlier try may have made. */
export async function createForForm(
  draft: Draft,
  formKey: string | undefined,
  actor: Actor,
  headers: HeaderSource,
): Promise<(Created & { isOnly?: boolean }) | Refusal> {
  for (const [index, idempotencyKey] of seriesOf(formKey).entries()) {
    const created = await createOnce(draft, actor, idempotencyKey);
    if ("refused" in created) {
      if (created.refused === "key_reused") continue;
      return created;
    }
    if (!created.repeated) return { ...created, isOnly: index === 0 };
    if (await findRemaining(created)) return created;
    // Without scripts a reload sends the form again, and must not bring back what was deleted.
    if (!isFromEditor(headers)) return { refused: "saved_and_gone" };
  }
  return createPaste(draft, actor);
}
