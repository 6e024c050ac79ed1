"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { OpenEditor } from "@/components/editor/fork-handoff";
import { Reader } from "@/components/reader/reader";
import { WithLinks } from "@/components/reader/text/links";
import type { PasteView } from "@/lib/web/view/paste-view";

/** Fork hands its text over in memory, so the editor must open without a page load. */
export function CaseReader({ paste }: { paste: PasteView }): ReactNode {
  const router = useRouter();
  return (
    <OpenEditor value={() => router.push("/")}>
      {/* A slip of the mouse must not open what may be malware. */}
      <WithLinks value={false}>
        <Reader paste={paste} />
      </WithLinks>
    </OpenEditor>
  );
}
