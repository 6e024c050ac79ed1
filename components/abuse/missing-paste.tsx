"use client";

import { type ReactNode, useEffect, useState } from "react";
import { ownPaste } from "@/components/editor/own-pastes/own-pastes";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Trash2 } from "@/components/ui/icons";
import { askWhyDeleted } from "./deletion-actions";
import { Reason } from "./reason";

type Props = {
  pasteKey: string;
  /** Known already for a signed-in owner. A guest's browser shows its delete token first. */
  deletedFor?: string;
  /** What everyone else sees. */
  children: ReactNode;
};

/** Tells the author of a paste that is not found if a moderator deleted it, and why. */
export function MissingPaste({ pasteKey, deletedFor, children }: Props): ReactNode {
  const [reason, setReason] = useState(deletedFor);
  useEffect(() => {
    const token = !deletedFor && ownPaste(pasteKey)?.deleteToken;
    // Without an answer, "not found" is still true.
    if (token) askWhyDeleted(pasteKey, token).then(setReason, () => {});
  }, [pasteKey, deletedFor]);

  if (!reason) return children;
  return (
    <Card title="Deleted by a moderator" icon={<Trash2 />}>
      <p>
        <strong>Why your paste was deleted:</strong> <Reason text={reason} />
      </p>
      <p>
        It cannot be brought back. <a href="/about">The About page</a> says whom to ask.
      </p>
      <ButtonLink href="/">Start a new paste</ButtonLink>
    </Card>
  );
}
