"use client";

import { type ReactNode, useEffect, useState } from "react";
import { ownerPath } from "@/lib/pastes/paths";
import { seemsSignedIn } from "@/lib/web/auth/member-hint";
import type { OwnerView } from "@/lib/web/view/owner-view";
import { ownPaste, takeArrival } from "./own-pastes";

async function askOwnership(key: string): Promise<OwnerView | undefined> {
  const answer = await fetch(ownerPath(key));
  return answer.ok ? ((await answer.json()) as OwnerView) : undefined;
}

async function barFor(key: string): Promise<ReactNode> {
  const owned = seemsSignedIn() ? await askOwnership(key).catch(() => undefined) : undefined;
  const paste = owned ? { key } : ownPaste(key);
  if (!paste) return null;
  const { OwnPasteNotice } = await import("./own-paste-notice");
  return <OwnPasteNotice paste={paste} owned={owned} copiedOnArrival={takeArrival(key)} />;
}

/** Shows nothing, and loads no more script, unless the paste is this member's or this browser's. */
export function OwnPasteBar({ pasteKey }: { pasteKey: string }): ReactNode {
  const [bar, setBar] = useState<ReactNode>();
  useEffect(() => void barFor(pasteKey).then(setBar), [pasteKey]);
  return bar;
}
