import type { Metadata } from "next";
import { headers } from "next/headers";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { Reader } from "@/components/reader/reader";
import { actorOf } from "@/lib/http/caller";
import { takeHandoff } from "@/lib/http/page-handoff";
import { type PasteView, viewOf } from "@/lib/http/paste-view";
import { keyOf } from "@/lib/pastes/key";
import { openPaste } from "@/lib/pastes/open";

type Props = { params: Promise<{ key: string }> };

/** This page is cached for everyone, so it shows only what is open to a stranger. */
const loadPaste = cache(async (segment: string): Promise<PasteView> => {
  const requestHeaders = await headers();
  const outcome =
    takeHandoff(requestHeaders) ?? (await openPaste(keyOf(segment), actorOf(requestHeaders)));
  const view = viewOf(outcome);
  return "refused" in view ? notFound() : view;
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { title, files } = await loadPaste((await params).key);
  return { title: title ?? files[0]?.name ?? "Untitled" };
}

export default async function PastePage({ params }: Props): Promise<ReactNode> {
  return <Reader paste={await loadPaste((await params).key)} />;
}
