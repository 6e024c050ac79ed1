"use server";

import { redirect } from "next/navigation";
import { problemOf } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { requireMember } from "@/lib/http/signed-in";
import { leave } from "@/lib/pastes/delete-account";

export async function leaveAction(): Promise<{ error?: string }> {
  const { member } = await requireMember("/account");
  const refusal = await orUnavailable(leave(member.id));
  return refusal ? { error: problemOf(refusal).detail } : redirect("/goodbye");
}
