"use client";

import type { ReactNode } from "react";
import { CopyCode } from "@/components/docs/copy-code";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { AliasField, ExpiryField, TargetField } from "./link-fields";
import type { LinkAction, TypedLink } from "./link-form-state";
import styles from "./link-form.module.css";
import { useLinkForm } from "./use-link-form";

type Props = { action: LinkAction; origin: string; offered: Partial<TypedLink> };

export function NewLinkForm({ action, origin, offered }: Props): ReactNode {
  const { done, error, typed, pending, props } = useLinkForm(action, offered);
  return (
    <form className={styles.form} aria-label="New short link" {...props}>
      <TargetField value={typed.url ?? ""} />
      <div className={styles.options}>
        <AliasField origin={origin} value={typed.alias ?? ""} />
        <ExpiryField value={typed.ttl ?? "never"} />
        <Button look="primary" disabled={pending}>
          Shorten
        </Button>
      </div>
      <Alert>{error}</Alert>
      {done && (
        <div key={done} className={styles.created}>
          <output aria-label="Your new link">{done}</output>
          <CopyCode code={done} />
        </div>
      )}
    </form>
  );
}
