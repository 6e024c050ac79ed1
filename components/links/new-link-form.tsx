"use client";

import type { ReactNode } from "react";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { useSecretFragment } from "@/components/ui/use-hash";
import { CreatedLink } from "./created-link";
import { AliasField, ExpiryField, TargetField } from "./link-fields";
import type { LinkAction, TypedLink } from "./link-form-state";
import styles from "./link-form.module.css";
import { useLinkForm } from "./use-link-form";
import { useTarget } from "./use-target";

type Props = { action: LinkAction; origin: string; offered: Partial<TypedLink> };

export function NewLinkForm({ action, origin, offered }: Props): ReactNode {
  const { done, error, typed, pending, props } = useLinkForm(action, offered);
  const target = useTarget();
  // An address that the query offers has its secret in this page's own fragment.
  const offeredFragment = useSecretFragment();
  return (
    <form className={styles.form} aria-label="New short link" {...props}>
      <TargetField
        ref={target.ref}
        value={
          typed.url && typed.url === offered.url ? typed.url + offeredFragment : (typed.url ?? "")
        }
      />
      <div className={styles.options}>
        <AliasField origin={origin} value={typed.alias ?? ""} />
        <ExpiryField value={typed.ttl ?? "never"} />
        <Button look="primary" disabled={pending}>
          Shorten
        </Button>
      </div>
      <Alert>{error}</Alert>
      {done && !pending && <CreatedLink key={done} shortUrl={done} fragment={target.fragment} />}
    </form>
  );
}
