"use client";

import { type ReactNode, useEffect } from "react";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DeadEnd } from "@/components/ui/dead-end";
import { InputField } from "@/components/ui/form/field";
import { sendWithoutSecret } from "@/components/ui/form/send-without-secret";
import { useForm } from "@/components/ui/form/use-form";
import { Check, Trash2 } from "@/components/ui/icons";
import { DELETE_WARNING } from "./delete-paste";
import { forgetPaste } from "./own-pastes";

export type DeleteState = { deleted?: string; error?: string; link?: string; token?: string };

type Props = { action: (state: DeleteState, form: FormData) => Promise<DeleteState> };

/** A browser must neither remember these values, nor send them to a spelling service. */
const VERBATIM = { required: true, autoComplete: "off", autoCapitalize: "off", spellCheck: false };

/** Deletes a paste by its link and delete token, from any browser. */
export function DeleteForm({ action }: Props): ReactNode {
  const { state, pending, failure, props } = useForm<DeleteState>(action, {});
  useEffect(() => {
    if (state.deleted) forgetPaste(state.deleted);
  }, [state.deleted]);
  if (state.deleted) {
    return (
      <DeadEnd title="Deleted" icon={<Check />}>
        The link no longer works.
      </DeadEnd>
    );
  }
  return (
    <Card title="Delete a paste" icon={<Trash2 />}>
      <p>
        A paste's delete token is given out with its link. If you made the paste in this browser or
        in your account, you need no token: delete it in <a href="/mine">My pastes</a>.
      </p>
      <form {...props}>
        <InputField
          label="Link"
          name="link"
          ref={sendWithoutSecret}
          inputMode="url"
          defaultValue={state.link}
          {...VERBATIM}
        />
        <InputField label="Delete token" name="token" defaultValue={state.token} {...VERBATIM} />
        <p>{DELETE_WARNING}</p>
        <Alert>{pending ? undefined : (failure ?? state.error)}</Alert>
        <Button look="danger" disabled={pending}>
          Delete for good
        </Button>
      </form>
    </Card>
  );
}
