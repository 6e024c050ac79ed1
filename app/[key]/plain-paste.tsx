import type { ComponentType, ReactNode } from "react";
import { LinkPreview } from "@/components/reader/heading/link-preview";
import type { ReaderProps } from "@/components/reader/reader";
import type { Brand } from "@/lib/platform/branding";
import type { PasteView } from "@/lib/web/view/paste-view";

export type PlainProps = { paste: PasteView; brand: Brand; Reader: ComponentType<ReaderProps> };

/** A paste that needs no form or notice. ./quick renders it too, so it may import nothing of Next. */
export function PlainPaste({ paste, brand, Reader }: PlainProps): ReactNode {
  return (
    <>
      <LinkPreview paste={paste} siteName={brand.name} />
      <Reader paste={paste} />
    </>
  );
}
