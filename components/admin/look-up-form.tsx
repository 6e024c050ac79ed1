"use client";

import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { sendWithoutSecret } from "@/components/ui/form/send-without-secret";
import styles from "./admin.module.css";

export function LookUpForm({ typed, error }: { typed?: string; error?: string }): ReactNode {
  return (
    <>
      <search>
        <form action="/admin/case" className={styles.search}>
          <input
            name="link"
            ref={sendWithoutSecret}
            required
            aria-label="A paste's link or key, or a short link"
            placeholder="Paste link, key or short link"
            autoCapitalize="none"
            autoComplete="off"
            defaultValue={typed}
          />
          <Button>Look up</Button>
        </form>
      </search>
      <Alert>{error}</Alert>
    </>
  );
}
