import { headers } from "next/headers";
import type { ReactNode } from "react";
import { EmbedRefusal } from "@/components/reader/gate/embed-refusal";
import { takeHandoff } from "@/lib/web/handoff";
import { linkQueryOf } from "@/lib/web/page-response";
import { openEmbedded } from "@/lib/web/view/open-request";
import { viewOf } from "@/lib/web/view/page-view";
import { EmbeddedReader } from "./embedded-reader";
import "./embed.css";

type Props = { params: Promise<{ key: string }> };

export default async function EmbedPage({ params }: Props): Promise<ReactNode> {
  const { key } = await params;
  const sent = await headers();
  const request = { segment: key, query: linkQueryOf(sent), headers: sent };
  const handoff = takeHandoff(sent);
  const view =
    handoff?.view ?? (await viewOf(handoff?.paste ?? (await openEmbedded(sent, key)), request));
  return (
    <div data-embedded>
      {"refused" in view ? (
        <EmbedRefusal refusal={view} segment={key} />
      ) : (
        <EmbeddedReader paste={view} />
      )}
    </div>
  );
}
