"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { endSession } from "@/lib/accounts/sessions";
import { sessionTokenOf } from "@/lib/http/session-cookie";

export async function signOutAction(): Promise<void> {
  const token = await sessionTokenOf(await headers());
  if (token) await endSession(token);
  redirect("/");
}
