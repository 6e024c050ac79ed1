import type { ReactNode } from "react";
import { LinkPreview } from "@/components/reader/link-preview";
import { Reader } from "@/components/reader/reader";
import type { PasteView } from "@/lib/web/view/paste-view";

/** A paste that needs no form or notice. ./quick renders it too, so it may import nothing of Next. */
export function PlainPaste({ paste }: { paste: PasteView }): ReactNode {
  return (
    <>
      <LinkPreview paste={paste} />
      <Reader paste={paste} />
    </>
  );
}
