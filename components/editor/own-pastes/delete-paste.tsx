import { type ReactNode, useState } from "react";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { ownerPath } from "@/lib/pastes/paths";
import { forgetPaste } from "./own-pastes";
import { type Answer, send } from "@/components/editor/sending/send";

export const DELETE_WARNING = "Its link will stop working for everyone. This cannot be undone.";

/** Without a delete token, it takes the owner's session. */
type Paste = { key: string; deleteToken?: string };

const sendDelete = ({ key, deleteToken }: Paste): Promise<Answer> =>
  deleteToken
    ? send("DELETE", `/api/v1/pastes/${key}`, {
        headers: { authorization: `Bearer ${deleteToken}` },
      })
    : send("DELETE", ownerPath(key));

/** Deletes a paste and forgets it, or says why not. One that is gone already is as good as deleted. */
export async function deletePaste(paste: Paste): Promise<string | undefined> {
  const { failure } = await sendDelete(paste);
  if (failure && failure.code !== "not_found") return failure.detail;
  forgetPaste(paste.key);
  return undefined;
}

type Props = { paste: Paste; label?: string; onDeleted: () => void };

/** A Delete button that asks once. */
export function DeletePaste({ paste, label, onDeleted }: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function remove(): Promise<void> {
    setPending(true);
    const refusal = await deletePaste(paste);
    setPending(false);
    if (refusal) return setFailure(refusal);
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
