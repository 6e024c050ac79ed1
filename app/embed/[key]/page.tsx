import { headers } from "next/headers";
import type { ReactNode } from "react";
import { EmbedRefusal } from "@/components/reader/embed-refusal";
import { Reader } from "@/components/reader/reader";
import { strangerView } from "@/lib/http/stranger-view";
import "./embed.css";

type Props = { params: Promise<{ key: string }> };

export default async function EmbedPage({ params }: Props): Promise<ReactNode> {
  const { key } = await params;
  const view = await strangerView(await headers(), key);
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
