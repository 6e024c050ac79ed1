import type { Metadata } from "next";
import { headers } from "next/headers";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { titleOf } from "@/components/reader/heading";
import { LinkPreview } from "@/components/reader/link-preview";
import { Reader } from "@/components/reader/reader";
import type { PasteView } from "@/lib/http/paste-view";
import { strangerView } from "@/lib/http/stranger-view";

type Props = { params: Promise<{ key: string }> };

const loadPaste = cache(async (segment: string): Promise<PasteView> => {
  const view = await strangerView(await headers(), segment);
  return "refused" in view ? notFound() : view;
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: titleOf(await loadPaste((await params).key)) };
}

export default async function PastePage({ params }: Props): Promise<ReactNode> {
  const paste = await loadPaste((await params).key);
  return (
    <>
      <LinkPreview paste={paste} />
      <Reader paste={paste} />
    </>
  );
}
