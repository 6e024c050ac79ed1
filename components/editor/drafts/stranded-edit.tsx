"use client";

import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { IfDraft } from "./if-draft";
import styles from "@/components/editor/notices.module.css";
import { turnIntoFork } from "./stored-draft";

/** A way to the draft of an edit whose paste has gone. */
export function StrandedEdit(): ReactNode {
  const { key } = useParams<{ key: string }>();
  function open(): void {
    turnIntoFork(key);
    location.assign(`/?fork=${key}`);
  }
  return (
    <IfDraft name={`edit:${key}`}>
      <div className={`${styles.restored} ${styles.stranded}`}>
        <output>This tab still holds your unsaved edit.</output>
        <Button type="button" onClick={open}>
          Open it as a new paste
        </Button>
      </div>
    </IfDraft>
  );
}
