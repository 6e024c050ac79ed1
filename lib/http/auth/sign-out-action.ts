"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { setMemberHint } from "./member-hint";
import { authFor } from "./next-auth";

export async function signOutAction(): Promise<void> {
  await authFor(await headers()).signOut({ redirect: false, redirectTo: "/" });
  await setMemberHint(false);
  redirect("/");
}
