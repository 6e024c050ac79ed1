"use server";

import { redirect } from "next/navigation";
import { currentActor } from "@/lib/http/auth/signed-in";
import { revisionNumber } from "@/lib/http/input/editing";
import { typedValue } from "@/lib/http/input/editor-form";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { destroyRevision, restoreRevision } from "@/lib/pastes/history";
import { NOT_FOUND } from "@/lib/pastes/look-up";
import { historyPath } from "@/lib/pastes/paths";

async function change(key: string, form: FormData): Promise<Refusal | undefined> {
  const actor = await currentActor();
  if (!actor.member) return { refused: "signed_out" };
  const revision = revisionNumber.safeParse(form.get("revision")).data;
  if (!revision) return NOT_FOUND;
  if (form.get("intent") === "destroy") return destroyRevision(key, revision, actor.member.id);
  const restored = await restoreRevision(key, revision, actor);
  return "refused" in restored ? restored : undefined;
}

export async function revisionAction(_error: string | undefined, form: FormData): Promise<string> {
  const key = typedValue(form, "key");
  const refusal = await orUnavailable(change(key, form));
  return refusal ? problemOf(refusal).detail : redirect(historyPath(key));
}
