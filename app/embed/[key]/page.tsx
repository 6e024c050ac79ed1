import { headers } from "next/headers";
import type { ReactNode } from "react";
import { EmbedRefusal } from "@/components/reader/embed-refusal";
import { Reader } from "@/components/reader/reader";
import { openAsStranger } from "@/lib/http/open-request";
import { withLinkLanguage } from "@/lib/http/pages/link-language";
import { takeHandoff } from "@/lib/http/pages/page-handoff";
import { linkQueryOf } from "@/lib/http/pages/page-response";
import { viewOf } from "@/lib/http/pages/paste-view";
import "./embed.css";

type Props = { params: Promise<{ key: string }> };

export default async function EmbedPage({ params }: Props): Promise<ReactNode> {
  const { key } = await params;
  const sent = await headers();
  const outcome = takeHandoff(sent) ?? (await openAsStranger(sent, key));
  const view = viewOf(withLinkLanguage(outcome, key), linkQueryOf(sent));
  return (
    <div data-embedded>
      {"refused" in view ? (
        <EmbedRefusal refusal={view} segment={key} />
      ) : (
        <Reader paste={view} embedded />
      )}
    </div>
  );
}
