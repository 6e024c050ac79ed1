"use client";

import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/dead-end";

export default function ErrorPage(): ReactNode {
  return <DeadEnd title="Something went wrong">Reload the page to try again.</DeadEnd>;
}
