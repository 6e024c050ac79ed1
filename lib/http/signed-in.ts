import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import type { Actor } from "@/lib/pastes/actor";
import { browserActorOf, type MemberActor } from "./caller";

// For pages that are never cached, and for server actions.

export const currentActor = cache(async (): Promise<Actor> => browserActorOf(await headers()));

/** Sends anyone else to sign in, and then back to `returnTo`. */
export async function requireMember(returnTo: string): Promise<MemberActor> {
  const { member, network } = await currentActor();
  return member ? { member, network } : redirect(`/sign-in?next=${encodeURIComponent(returnTo)}`);
}
