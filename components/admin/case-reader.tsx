"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { OpenEditor } from "@/components/editor/fork-handoff";
import { AgeFileReader } from "@/components/reader/encrypted/age-file-reader";
import { Reader } from "@/components/reader/reader";
import { WithLinks } from "@/components/reader/text/links";
import type { PasteView } from "@/lib/web/view/paste-view";

type Props = { paste: PasteView; /** Opens it, if it is encrypted. */ secret?: string };

/** Fork hands its text over in memory, so the editor must open without a page load. */
export function CaseReader({ paste, secret }: Props): ReactNode {
  const router = useRouter();
  return (
    <OpenEditor value={() => router.push("/")}>
      {/* A slip of the mouse must not open what may be malware. */}
      <WithLinks value={false}>
        {secret ? <AgeFileReader paste={paste} secret={secret} /> : <Reader paste={paste} />}
      </WithLinks>
    </OpenEditor>
  );
}
