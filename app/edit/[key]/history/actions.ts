"use server";

import { redirect } from "next/navigation";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { destroyRevision } from "@/lib/pastes/destroy-revision";
import { restoreRevision } from "@/lib/pastes/history";
import { NOT_FOUND } from "@/lib/pastes/look-up";
import { historyPath } from "@/lib/pastes/paths";
import { currentActor } from "@/lib/web/auth/signed-in";
import { revisionNumber } from "@/lib/web/editor/editing";
import { typedValue } from "@/lib/web/typed-value";
import { destructionQuery } from "./destruction-query";

/** Resolves with the page that shows the result. */
async function change(key: string, form: FormData): Promise<Refusal | { path: string }> {
  const actor = await currentActor();
  if (!actor.member) return { refused: "signed_out" };
  const revision = revisionNumber.safeParse(form.get("revision")).data;
  if (!revision) return NOT_FOUND;
  if (form.get("intent") !== "destroy") {
    const restored = await restoreRevision(key, revision, actor);
    return "refused" in restored ? restored : { path: historyPath(key) };
  }
  const destroyed = await destroyRevision(key, revision, actor);
  if ("refused" in destroyed) return destroyed;
  return { path: `${historyPath(key)}?${destructionQuery(destroyed)}` };
}

/** For a page that goes on by itself, since Next's redirect would drop the key from its address. */
export async function changeRevision(form: FormData): Promise<string | { path: string }> {
  const outcome = await orUnavailable(change(typedValue(form, "key"), form));
  return "refused" in outcome ? problemOf(outcome).detail : outcome;
}

export async function revisionAction(_error: string | undefined, form: FormData): Promise<string> {
  const outcome = await changeRevision(form);
  // With a new entry in the tab's history, Back would show this page from Next's memory.
  return typeof outcome === "string" ? outcome : redirect(outcome.path, "replace");
}
