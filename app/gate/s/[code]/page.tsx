import { headers } from "next/headers";
import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/dead-end";
import { linkRequested } from "@/lib/http/links/redirect";
import { problemOf } from "@/lib/http/problems";

type Props = { params: Promise<{ code: string }> };

/** What a short link shows whenever it does not redirect. */
export default async function LinkGatePage({ params }: Props): Promise<ReactNode> {
  const link = await linkRequested(await headers(), (await params).code);
  if ("refused" in link) return <DeadEnd title="No way on">{problemOf(link).detail}</DeadEnd>;
  return <a href={link.target}>{link.target}</a>;
}
