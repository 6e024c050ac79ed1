import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { LinkDestination } from "@/components/links/link-destination";
import { RefusedLink } from "@/components/links/refused-link";
import { linkRequested } from "@/lib/web/links/redirect";

export const metadata: Metadata = { title: "Short link" };

type Props = { params: Promise<{ code: string }> };

/** What a short link shows whenever it does not redirect. */
export default async function LinkGatePage({ params }: Props): Promise<ReactNode> {
  const { code } = await params;
  const link = await linkRequested(await headers(), code);
  return "refused" in link ? (
    <RefusedLink code={code} refusal={link} />
  ) : (
    <LinkDestination link={link} />
  );
}
