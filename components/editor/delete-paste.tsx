import { type ReactNode, useState } from "react";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { forgetPaste, type OwnPaste } from "./own-pastes";
import { send } from "./send";

export const DELETE_WARNING = "Its link will stop working for everyone. This cannot be undone.";

type Props = { paste: OwnPaste; label?: string; onDeleted: () => void };

/** A Delete button that asks once. */
export function DeletePaste({ paste, label, onDeleted }: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function remove(): Promise<void> {
    setPending(true);
    const { error, code } = await send("DELETE", `/api/v1/pastes/${paste.key}`, {
      headers: { authorization: `Bearer ${paste.deleteToken}` },
    });
    setPending(false);
    // One that is gone already is as good as deleted.
    if (error && code !== "not_found") return setFailure(error);
    forgetPaste(paste.key);
    onDeleted();
  }

  return (
    <>
      <Button type="button" look="danger" aria-label={label} onClick={() => setAsking(true)}>
        Delete
      </Button>
      {asking && (
        <Dialog title="Delete this paste?" onClose={() => setAsking(false)}>
          <p>{DELETE_WARNING}</p>
          <Alert>{failure}</Alert>
          <Button type="button" look="danger" disabled={pending} onClick={() => void remove()}>
            Delete for good
          </Button>
        </Dialog>
      )}
    </>
  );
}
