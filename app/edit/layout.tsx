import type { PropsWithChildren, ReactNode } from "react";
import { SignedOutCard } from "@/components/account/signed-out-card";
import { currentActor, currentPage, isPostedForm, requireMember } from "@/lib/web/auth/signed-in";

/** A guest is asked to sign in whatever the key, so they learn nothing about it. */
export default async function OwnersLayout({ children }: PropsWithChildren): Promise<ReactNode> {
  if (!(await isPostedForm())) await requireMember();
  // The editor answers for itself, so as to hand back the text that was posted.
  const isHistory = (await currentPage()).includes("/history");
  return isHistory && !(await currentActor()).member ? <SignedOutCard /> : children;
}
