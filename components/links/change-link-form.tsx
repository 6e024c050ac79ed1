"use client";

import type { ReactNode } from "react";
import mine from "@/components/mine/mine.module.css";
import { Alert } from "@/components/ui/alert";
import { Button, ButtonLink } from "@/components/ui/button";
import { CreatedLink } from "./created-link";
import { ExpiryField, TargetField } from "./link-fields";
import type { LinkAction, TypedLink } from "./link-form-state";
import styles from "./link-form.module.css";
import { useLinkForm } from "./use-link-form";
import { useTarget } from "./use-target";

type Props = {
  action: LinkAction;
  code: string;
  /** The short link's own. */
  path: string;
  target: string;
  expiry: string;
  offered: Partial<TypedLink>;
};

export function ChangeLinkForm({ action, code, path, target, expiry, offered }: Props): ReactNode {
  const { done, error, typed, pending, props } = useLinkForm(action, offered);
  const { ref, fragment } = useTarget();
  return (
    <form className={styles.form} {...props}>
      <input type="hidden" name="code" value={code} />
      <input type="hidden" name="shown" value={target} />
      <TargetField ref={ref} value={typed.url ?? target} />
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
      {done && !pending && fragment && (
        <CreatedLink shortUrl={location.origin + path} fragment={fragment} />
      )}
    </form>
  );
}
