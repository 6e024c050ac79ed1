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

/** For the page of the paste that was deleted. */
export const leaveDeleted = (): void => location.replace("/mine#deleted");

type Props = { paste: Paste; onDeleted: () => void };

export function DeleteDialog(props: Props & { onClose: () => void }): ReactNode {
  const { paste, onDeleted, onClose } = props;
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
    <Dialog title="Delete this paste?" onClose={onClose}>
      <p>{DELETE_WARNING}</p>
      <Alert>{failure}</Alert>
      <Button type="button" look="danger" disabled={pending} onClick={() => void remove()}>
        Delete for good
      </Button>
    </Dialog>
  );
}

/** A Delete button that asks once. */
export function DeletePaste({ label, ...props }: Props & { label?: string }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button type="button" look="danger" aria-label={label} onClick={() => setAsking(true)}>
        Delete
      </Button>
      {asking && <DeleteDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
