"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { holdsLog } from "@/components/reader/holds-log";
import { Reader } from "@/components/reader/reader";
import type { PasteView } from "@/lib/web/view/paste-view";

const LogReader = dynamic(
  async () => (await import("@/components/reader/log/log-reader")).LogReader,
);

export const EmbeddedReader = ({ paste }: { paste: PasteView }): ReactNode =>
  holdsLog(paste) ? <LogReader paste={paste} embedded /> : <Reader paste={paste} embedded />;
