import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { LinkDestination } from "@/components/links/link-destination";
import { RefusedLink } from "@/components/links/refused-link";
import { orUnavailable } from "@/lib/http/respond";
import { shortCodeIn } from "@/lib/pastes/key";
import { takeHandoff } from "@/lib/web/handoff";
import { followRequested } from "@/lib/web/links/redirect";

export const metadata: Metadata = { title: "Short link" };

type Props = { params: Promise<{ code: string }> };

/** What a short link shows whenever it does not redirect. */
export default async function ShortLinkPage({ params }: Props): Promise<ReactNode> {
  const { code } = shortCodeIn((await params).code);
  const sent = await headers();
  const link = takeHandoff(sent)?.link ?? (await orUnavailable(followRequested(sent, code)));
  return "refused" in link ? (
    <RefusedLink code={code} refusal={link} />
  ) : (
    <LinkDestination link={link} />
  );
}
