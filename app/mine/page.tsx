import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OwnPasteList } from "@/components/editor/own-paste-list";

export const metadata: Metadata = { title: "My pastes" };

export default function MinePage(): ReactNode {
  return <OwnPasteList />;
}
