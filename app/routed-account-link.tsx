"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { AccountLink } from "@/components/ui/session/account-link";

/** Signing in or out changes the path without loading a page. */
export function RoutedAccountLink(): ReactNode {
  return <AccountLink key={usePathname()} />;
}
