"use server";

import { headers } from "next/headers";
import type { DeleteState } from "@/components/editor/own-pastes/delete-form";
import { withoutSecret } from "@/lib/encryption/link";
import { guestActorOf } from "@/lib/http/caller";
import { problemOf } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { needsSignIn } from "@/lib/pastes/closed-site";
import { isLinkKey } from "@/lib/pastes/key";
import { keyInLink } from "@/lib/pastes/key-in-link";
import { removePaste } from "@/lib/pastes/remove";
import { explainAbsence } from "@/lib/web/explain-absence";
import { typedValue } from "@/lib/web/typed-value";

async function remove(link: string, token: string): Promise<DeleteState> {
  const key = keyInLink(link);
  if (!key) return { error: "That is not a paste's link." };
  if (isLinkKey(key))
    return { error: "A short link has no delete token. Its owner can sign in and delete it." };
  // Not by the session, or a member's mistaken link would delete a paste that the token is not for.
  const author = { ...guestActorOf(await headers()), deleteToken: token };
  const refusal = await orUnavailable(
    removePaste(key, author, token).then(
      (refused) => refused && explainAbsence(refused, key, author),
    ),
  );
  if (!refusal) return { deleted: key };
  if (needsSignIn(refusal))
    return { error: "That is not this paste's delete token, or the paste is gone." };
  return refusal.refused === "wrong_token"
    ? { error: "That is not this paste's delete token." }
    : { error: problemOf(refusal).detail };
}

export async function deleteAction(_previous: DeleteState, form: FormData): Promise<DeleteState> {
  const link = withoutSecret(typedValue(form, "link"));
  const token = typedValue(form, "token").trim();
  const outcome = await remove(link, token);
  return outcome.error ? { ...outcome, link, token } : outcome;
}
