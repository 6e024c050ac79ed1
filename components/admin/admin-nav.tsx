"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import styles from "./admin.module.css";

const PAGES = {
  "/admin": "Members",
  "/admin/teams": "Teams",
  "/admin/queue": "Queue",
  "/admin/blocklist": "Blocklist",
  "/admin/audit": "Audit log",
  "/admin/health": "Health",
};

export function AdminNav(): ReactNode {
  const current = usePathname().split("/", 3).join("/");
  return (
    <nav className={styles.nav} aria-label="Admin">
      {Object.entries(PAGES).map(([path, label]) => (
        <ButtonLink key={path} href={path} look="quiet" aria-current={path === current && "page"}>
          {label}
        </ButtonLink>
      ))}
    </nav>
  );
}
