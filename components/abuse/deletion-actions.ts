"use server";

import { refresh } from "next/cache";
import { dismissDeletions, whyDeleted } from "@/lib/abuse/deletions";
import { requireMember } from "@/lib/web/auth/signed-in";

export async function askWhyDeleted(key: unknown, token: unknown): Promise<string | undefined> {
  return whyDeleted(String(key), { deleteToken: String(token) });
}

export async function dismissAction(form: FormData): Promise<void> {
  const { member } = await requireMember("/mine");
  const keys = form.getAll("key").filter((key) => typeof key === "string");
  await dismissDeletions(member.id, keys);
  refresh();
}
