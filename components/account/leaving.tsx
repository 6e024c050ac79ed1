"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { Button, ButtonLink } from "@/components/ui/button";
import { useForm } from "@/components/ui/use-form";
import { leaveAction } from "@/lib/http/auth/leave-action";
import styles from "./leaving.module.css";

export function Leaving(): ReactNode {
  const form = useForm(leaveAction, {});
  const error = form.failure ?? form.state.error;
  return (
    <section className={styles.leaving} aria-labelledby="leaving">
      <h2 id="leaving">Leaving</h2>
      <p>Take all your pastes with you, with their earlier revisions, as one zip.</p>
      <ButtonLink href="/api/v1/account/export">
        <Download aria-hidden /> Download everything
      </ButtonLink>
      <details open={Boolean(error)}>
        <summary>Delete my account</summary>
        <form {...form.props}>
          <p>
            This deletes your account and all your pastes. Their links will stop working for
            everyone. It cannot be undone.
          </p>
          <Alert>{error}</Alert>
          <Button look="danger" disabled={form.pending}>
            Delete everything for good
          </Button>
        </form>
      </details>
    </section>
  );
}
