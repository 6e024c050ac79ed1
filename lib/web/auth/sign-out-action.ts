"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { authFor } from "./next-auth";

export async function signOutAction(): Promise<void> {
  await authFor(await headers()).signOut({ redirect: false, redirectTo: "/" });
  redirect("/");
}
