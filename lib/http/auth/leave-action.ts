"use server";

import { redirect } from "next/navigation";
import { problemOf } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { leave } from "@/lib/pastes/delete-account";
import type { FormState } from "./forms";
import { setMemberHint } from "./set-member-hint";
import { requireMember } from "./signed-in";

export async function leaveAction(): Promise<FormState> {
  const { member } = await requireMember("/account");
  const refusal = await orUnavailable(leave(member.id));
  if (refusal) return { error: problemOf(refusal).detail };
  await setMemberHint(false);
  return redirect("/goodbye");
}
