"use client";

import type { ReactNode } from "react";
import mine from "@/components/mine/mine.module.css";
import { Alert } from "@/components/ui/alert";
import { Button, ButtonLink } from "@/components/ui/button";
import { ExpiryField, TargetField } from "./link-fields";
import type { LinkAction, TypedLink } from "./link-form-state";
import styles from "./link-form.module.css";
import { useLinkForm } from "./use-link-form";

type Props = {
  action: LinkAction;
  code: string;
  target: string;
  expiry: string;
  offered: Partial<TypedLink>;
};

export function ChangeLinkForm({ action, code, target, expiry, offered }: Props): ReactNode {
  const { done, error, typed, pending, props } = useLinkForm(action, offered);
  return (
    <form className={styles.form} {...props}>
      <input type="hidden" name="code" value={code} />
      <input type="hidden" name="shown" value={target} />
      <TargetField value={typed.url ?? target} />
      <ExpiryField value={typed.ttl ?? ""} unchanged={`As it is: ${expiry.toLowerCase()}`} />
      <p className="fine-print">The short link, its QR code and its statistics stay the same.</p>
      <Alert>{error}</Alert>
      <div className={styles.buttons}>
        <Button look="primary" disabled={pending}>
          Save
        </Button>
        <ButtonLink href="/links">Back to links</ButtonLink>
        <output className={mine.done}>{!pending && done}</output>
      </div>
    </form>
  );
}
