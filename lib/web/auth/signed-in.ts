import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import type { Member } from "@/lib/accounts/member";
import { browserActorOf } from "@/lib/http/caller";
import { isFormSubmission, isScriptedAction } from "@/lib/http/client";
import { sessionTokenOf } from "@/lib/http/session-cookie";
import { SIGNED_OUT } from "@/lib/http/signed-out";
import type { Actor, MemberActor } from "@/lib/pastes/actor";
import { PAGE_HEADER } from "@/lib/web/page-response";
import { signInPath } from "./return-path";

// For pages that are never cached, and for server actions.

export const currentActor = cache(async (): Promise<Actor> => browserActorOf(await headers()));

/** The path and query that the browser is at. */
export const currentPage = async (): Promise<string> => (await headers()).get(PAGE_HEADER) ?? "/";

/** A content type does not tell: Next sends it on when it fetches the page that an action leads to. */
export const isPostedForm = async (): Promise<boolean> => isFormSubmission(await headers());

/** Whether the browser still holds the cookie of a session that is no more. */
export const sessionHasEnded = async (): Promise<boolean> =>
  !(await currentActor()).member && (await sessionTokenOf(await headers())) !== undefined;

export const signInAndReturn = (returnTo: string): never => redirect(signInPath(returnTo));

async function sendToSignIn(returnTo?: string): Promise<never> {
  const unsaved = (await isPostedForm()) ? "&unsaved=1" : "";
  return redirect(signInPath(returnTo ?? (await currentPage())) + unsaved);
}

/** Sends anyone else to sign in, and then back to this page or to `returnTo`. */
export async function requireMember(returnTo?: string): Promise<MemberActor> {
  const { member, ...actor } = await currentActor();
  return member ? { ...actor, member } : sendToSignIn(returnTo);
}

/** To anyone else the admin's pages and actions do not exist, unless they were just signed out. */
export async function requireAdmin(): Promise<Member> {
  const { member } = await currentActor();
  if (!member && ((await sessionHasEnded()) || (await isPostedForm()))) return sendToSignIn();
  return member?.plan === "admin" ? member : notFound();
}

/**
 * For an action, around `requireMember` or `requireAdmin`. A guest whose script sent the form gets
 * an answer for it to show, since a redirect would take what they typed off the screen.
 */
export async function formSender<Sender>(
  admit: () => Promise<Sender>,
): Promise<Sender | { error: string }> {
  const isScripted = isScriptedAction(await headers());
  return isScripted && !(await currentActor()).member ? { error: SIGNED_OUT } : admit();
}
